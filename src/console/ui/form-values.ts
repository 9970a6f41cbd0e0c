/** A submitted form, read by its fields' names. A field left blank is null. */
export interface FormValues {
  text(name: string): string;
  optional<Value extends string = string>(name: string): Value | null;
  number(name: string): number | null;
  checked(name: string): boolean;
  /** The lines of a text area. */
  lines(name: string): string[];
  /** Every field of one name. */
  all(name: string): string[];
}

export function valuesOf(form: HTMLFormElement): FormValues {
  const data = new FormData(form);
  const text = (name: string): string => String(data.get(name) ?? '').trim();
  return {
    text,
    optional: <Value extends string>(name: string) => (text(name) || null) as Value | null,
    number: (name) => (text(name) === '' ? null : Number(text(name))),
    checked: (name) => data.has(name),
    lines: (name) =>
      text(name)
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean),
    all: (name) => data.getAll(name).map(String),
  };
}
