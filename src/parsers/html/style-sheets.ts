const COMMENT = /\/\*.*?(?:\*\/|$)/gs;
const NAME = /[.#](?:[\w-]|\\.)+/g;
/** One class or id, with or without a tag. */
const PLAIN_SELECTOR = /^([a-z][a-z\d]*)?([.#][\w-]+)$/i;

/** Whether these declarations hide their element; undefined where they do not say. The last of each property wins. */
export function hidesElement(declarations: string): boolean | undefined {
  const hides = new Map<string, boolean>();
  for (const declaration of declarations.toLowerCase().split(';')) {
    const [property = '', value = ''] = declaration.split(/[:!]/).map((part) => part.trim());
    if (property === 'display') hides.set(property, value === 'none');
    else if (property === 'visibility') hides.set(property, value === 'hidden' || value === 'collapse');
  }
  return hides.size === 0 ? undefined : [...hides.values()].includes(true);
}

/**
 * What a page's style sheets surely hide. There is no cascade here: a rule counts only if it holds in every medium and
 * names one class or id, and no rule at all shows any of the element's names.
 */
export class StyleSheets {
  readonly #hiding = new Set<string>();
  readonly #showing = new Set<string>();

  constructor(sheets: readonly string[]) {
    for (const sheet of sheets) this.#read(sheet.replace(COMMENT, '').replace(/<!--|-->/g, ''));
  }

  hides(tag: string, { id, class: classes }: Readonly<Record<string, string>>): boolean {
    if (this.#hiding.size === 0) return false;
    const names = [`#${id}`, ...(classes?.split(/\s+/) ?? []).map((name) => `.${name}`)];
    return (
      names.some((name) => this.#hiding.has(name) || this.#hiding.has(tag + name)) &&
      !names.some((name) => this.#showing.has(name))
    );
  }

  #read(sheet: string): void {
    const open: string[] = [];
    for (const [, text = '', brace] of sheet.matchAll(/([^{}]*)([{}]|$)/g)) {
      if (brace === '{') open.push(text.slice(text.lastIndexOf(';') + 1));
      if (brace !== '}') continue;
      const [selectors = '', hides] = [open.pop(), hidesElement(text)];
      if (hides === false) for (const [name] of selectors.matchAll(NAME)) this.#showing.add(name.replaceAll('\\', ''));
      if (!hides || open.length > 0) continue;
      for (const selector of selectors.split(',')) {
        const [, tag = '', name] = PLAIN_SELECTOR.exec(selector.trim()) ?? [];
        if (name) this.#hiding.add(tag.toLowerCase() + name);
      }
    }
  }
}
