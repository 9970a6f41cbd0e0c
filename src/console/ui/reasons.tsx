import type { ReactElement } from 'react';

export function Reasons({ reasons, plain }: { reasons: readonly string[]; plain?: boolean }): ReactElement {
  return (
    <ul className={plain ? undefined : 'reasons'}>
      {[...new Set(reasons)].map((reason) => (
        <li key={reason}>
          {/* A quoted title keeps its own direction inside the sentence. */}
          {reason.split(/(["“][^"”]*["”])/).map((part, index) =>
            index % 2 ? (
              <q key={index}>
                <bdi>{part.slice(1, -1)}</bdi>
              </q>
            ) : (
              part
            ),
          )}
        </li>
      ))}
    </ul>
  );
}

/** The evidence for a chapter's or a section's cut. */
export function WhyHere({ reasons }: { reasons: readonly string[] }): ReactElement | null {
  if (reasons.length === 0) return null;
  return (
    <section className="stack tight">
      <h3>Why it is cut here</h3>
      <Reasons reasons={reasons} />
    </section>
  );
}
