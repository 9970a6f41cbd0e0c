import { runsOf } from '../../../document/collections.ts';
import type { Lexicon } from '../../../document/language/lexicon.ts';
import { isMarked, type Labelled, parseLabel } from '../label.ts';
import type { Row } from './contents-rows.ts';
import type { Entry, Listing } from './entry.ts';
import type { ContentsPage } from './find-contents.ts';

type LabelledRow = Row & Labelled;

/** Entries whose indents differ by less than this many points stand at one level. */
const INDENT_STEP = 7;
const SIZE_TOLERANCE = 0.12;
/** In letters: a shorter row has not wrapped. It takes more where only a shared link joins the two. */
const WRAPPED_LENGTH = { numbered: 20, linked: 30 };

const setAlike = (a: Row, b: Row): boolean =>
  a.main.bold === b.main.bold && Math.abs(a.main.size - b.main.size) < SIZE_TOLERANCE * a.main.size;

/** Whether a row goes on with the entry above it. */
function continues(before: LabelledRow, row: LabelledRow): boolean {
  if (before.page !== row.page || (before.stated && row.stated)) return false;
  const gap = row.box.top - before.box.bottom;
  if (gap < -row.main.size || gap > row.main.size) return false;
  if (row.label && (isMarked(row.label) || row.label.kind === 'dotted' || row.label.scheme === before.label?.scheme))
    return false;
  if (before.title === '') return !before.numberFirst || !row.stated;
  if (!setAlike(before, row)) return false;
  if (row.numberFirst) return !row.stated;
  // A wrapped title has its page number on its last line, unless that line plainly opens in mid-phrase.
  const opensMidPhrase = /^\p{Ll}/u.test(row.text);
  if (before.stated) return opensMidPhrase;
  if (before.target && row.target)
    return before.target.page === row.target.page && !row.label && before.text.length > WRAPPED_LENGTH.linked;
  return opensMidPhrase || (row.stated !== null && before.text.length > WRAPPED_LENGTH.numbered);
}

/** In "Chapter 3" with no page after it, the number was the chapter's. */
function labelled(row: Row, lexicon: Lexicon): LabelledRow {
  const parsed = parseLabel(row.text, lexicon);
  if (!row.stated || parsed.label?.number !== null || parsed.title !== '' || parsed.label.kind === 'appendix')
    return { ...row, ...parsed };
  const text = `${row.text} ${row.stated.value}`;
  return { ...row, ...parseLabel(text, lexicon), text, stated: null };
}

/** The entries of one printed table of contents. */
export function contentsListing(pages: readonly ContentsPage[], lexicon: Lexicon): Listing {
  const rows = pages.flatMap((page) => page.rows).map((row) => labelled(row, lexicon));
  const groups = runsOf(rows, (before, row) => !continues(before, row)).flatMap(oneNumberEach);
  const indents = runsOf(
    groups.map((group) => group[0]?.indent ?? 0).sort((a, b) => a - b),
    (a, b) => b - a > INDENT_STEP,
  );
  return groups.flatMap((group): Entry[] => {
    const [first] = group;
    const text = group
      .map((row) => row.text)
      .join(' ')
      .trim();
    if (!first || !/\p{L}/u.test(text)) return [];
    const { label, title } = parseLabel(text, lexicon);
    const { main } = group.find((row) => row.title !== '') ?? first;
    const indent = indents.findIndex((run) => run.includes(first.indent));
    const look = `${Math.round(main.size)} ${main.bold}`;
    const level = isMarked(label) || label?.kind === 'dotted' ? `${label?.scheme}` : `${look} ${indent}`;
    const stated = group.find((row) => row.stated)?.stated ?? null;
    const target = group.find((row) => row.target)?.target ?? null;
    return [{ source: 'contents', text, label, title, garbled: main.garbled, level, indent, stated, target }];
  });
}

/** A chain of wrapped rows may have run over two entries: each page number makes one. */
function oneNumberEach(group: readonly LabelledRow[]): LabelledRow[][] {
  let numbered = false;
  return runsOf(group, (before, row) => {
    numbered ||= before.stated !== null;
    const breaks = numbered && row.stated !== null;
    if (breaks) numbered = false;
    return breaks;
  });
}
