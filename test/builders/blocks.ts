export const text = (string, style = {}) => ({ type: 'text', text: string, style });

const inlinesOf = (parts) => parts.map((part) => (typeof part === 'string' ? text(part) : part));

export const paragraph = (...parts) => ({ type: 'paragraph', inlines: inlinesOf(parts) });

export const heading = (level, ...parts) => ({ type: 'heading', level, inlines: inlinesOf(parts) });

export const item = (string, options = {}) => ({
  type: 'list_item',
  level: 0,
  ordered: false,
  blocks: [paragraph(string)],
  ...options,
});

/** The first row is the header. */
export const table = (rows) => ({
  type: 'table',
  rows: rows.map((cells, index) => ({
    isHeader: index === 0,
    cells: cells.map((cell) => ({ blocks: [paragraph(cell)] })),
  })),
});
