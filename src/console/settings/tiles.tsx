import type { ReactElement } from 'react';

export function Tiles({
  figures,
}: {
  figures: readonly (readonly [label: string, value: number | null])[];
}): ReactElement {
  return (
    <dl className="tiles">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className="numeric">{value?.toLocaleString('en') ?? 'No limit'}</dd>
        </div>
      ))}
    </dl>
  );
}
