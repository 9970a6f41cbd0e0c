import * as office from '../../test/builders/office.ts';
import { odfCell, odfRow, odfTable } from '../../test/builders/open-document.ts';
import type { Section } from './sections.ts';

export const each = <T>(items: readonly T[], write: (item: T) => string): string => items.map(write).join('');

/** How a format writes the parts of a section. */
interface Markup {
  heading(text: string): string;
  paragraph(text: string): string;
  cell(text: string): string;
  table(rows: string[]): string;
}

export const tableIn = ({ cell, table }: Markup, rows: Section['rows']): string =>
  table(rows.map((row) => each(row.map(String), (text) => cell(text))));

export const written = (markup: Markup, sections: readonly Section[]): string =>
  each(
    sections,
    ({ title, paragraphs, rows }) =>
      markup.heading(title) + each(paragraphs, (text) => markup.paragraph(text)) + tableIn(markup, rows),
  );

export const DOCX: Markup = {
  heading: (text) => office.styled('Heading1', text),
  paragraph: office.paragraph,
  cell: office.cell,
  table: (rows) => office.table(...rows),
};

export const ODF: Markup = {
  heading: (text) => `<text:h text:outline-level="1">${text}</text:h>`,
  paragraph: (text) => `<text:p>${text}</text:p>`,
  cell: odfCell,
  table: (rows) => odfTable(each(rows, (row) => odfRow(row))),
};

export const HTML: Markup = {
  heading: (text) => `<h1>${text}</h1>\n`,
  paragraph: (text) => `<p>${text}</p>\n`,
  cell: (text) => `<td>${text}</td>`,
  table: (rows) => `<table>${each(rows, (row) => `<tr>${row}</tr>\n`)}</table>\n`,
};

export const MARKDOWN: Markup = {
  heading: (text) => `# ${text}\n\n`,
  paragraph: (text) => `${text}\n\n`,
  cell: (text) => `| ${text} `,
  table: ([head, ...rows]) => `${each([head, '| --- '.repeat(4), ...rows], (row) => `${row}|\n`)}\n`,
};

export const RTF: Markup = {
  heading: (text) => `\\pard\\s1 ${text}\\par\n`,
  paragraph: (text) => `\\pard ${text}\\par\n`,
  cell: (text) => `\\intbl ${text}\\cell `,
  table: (rows) => each(rows, (row) => `\\trowd\\cellx2000\\cellx4000\\cellx6000\\cellx8000${row}\\row\n`),
};
