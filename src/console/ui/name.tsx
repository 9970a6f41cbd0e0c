import type { ReactElement, ReactNode } from 'react';

/** What a person named something, set off from the sentence around it and in its own direction. */
export function Name({ children }: { children: ReactNode }): ReactElement {
  return (
    <strong>
      <bdi>{children}</bdi>
    </strong>
  );
}
