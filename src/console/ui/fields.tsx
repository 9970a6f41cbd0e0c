import { Search } from 'lucide-react';
import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import { sentence } from './words.ts';

interface Labelled {
  readonly label: string;
  readonly hint?: string;
}

type Ids = { id: string; 'aria-describedby'?: string };

function Field({ label, hint, children }: Labelled & { children(ids: Ids): ReactNode }): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

type InputProps = Labelled & Omit<ComponentProps<'input'>, 'defaultValue'> & { initial?: string | number | null };

export function Input({ label, hint, initial, ...rest }: InputProps): ReactElement {
  return (
    <Field label={label} hint={hint}>
      {(ids) => <input dir="auto" autoComplete="off" defaultValue={initial ?? undefined} {...ids} {...rest} />}
    </Field>
  );
}

/** A list of phrases, one a line, since a phrase may hold a comma. */
export function Lines({
  name,
  initial,
  ...labels
}: Labelled & { name: string; initial?: readonly string[] | null }): ReactElement {
  return (
    <Field {...labels}>
      {(ids) => (
        <textarea
          dir="auto"
          rows={2}
          name={name}
          placeholder="One a line"
          defaultValue={initial?.join('\n')}
          {...ids}
        />
      )}
    </Field>
  );
}

export type Choices = readonly (readonly [value: string, label: string])[];

export const choicesOf = (names: readonly string[]): Choices => names.map((name) => [name, sentence(name)]);

type SelectProps = Labelled & ComponentProps<'select'> & { choices: Choices };

/** For a toolbar, where the choice speaks for itself. */
export function BareSelect({ label, choices, ...rest }: SelectProps): ReactElement {
  return (
    <select aria-label={label} {...rest}>
      {choices.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Select({ hint, ...rest }: SelectProps): ReactElement {
  return (
    <Field label={rest.label} hint={hint}>
      {(ids) => <BareSelect {...ids} {...rest} />}
    </Field>
  );
}

export function Checkbox({ label, ...rest }: Labelled & ComponentProps<'input'>): ReactElement {
  return (
    <label className="checkbox">
      <input type="checkbox" {...rest} />
      {label}
    </label>
  );
}

export function SearchBox({ label, ...rest }: Labelled & ComponentProps<'input'>): ReactElement {
  return (
    <div className="search-box">
      <Search />
      <input type="search" dir="auto" aria-label={label} placeholder={label} {...rest} />
    </div>
  );
}
