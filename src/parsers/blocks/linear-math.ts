/** An operand of a formula on one line, in brackets unless it is one number or letter. */
export const grouped = (text: string): string => (/^([\p{N}.]+|.)$/u.test(text) ? text : `(${text})`);

/** An index or an exponent behind its mark; nothing where there is none. */
export const marked = (mark: '_' | '^', text: string): string => (text ? mark + grouped(text) : '');
