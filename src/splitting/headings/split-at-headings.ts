import type { Block, ParsedDocument } from '../../document/block.ts';
import { detectLanguage } from '../../document/language/detect-language.ts';
import { createLexicon } from '../../document/language/lexicon.ts';
import { plainText } from '../../document/plain-text.ts';
import { type BookOptions, expectedCutsOf } from '../book/book-options.ts';
import { type BookSplit, type Chapter, GUESSED, isChapterType, type Subheading } from '../book/book-split.ts';
import { chooseStarts, type Start } from './choose-starts.ts';
import { findHeadings } from './find-headings.ts';
import { type HeadingNode, nestHeadings } from './heading-tree.ts';

const LANGUAGE_SAMPLE_BLOCKS = 200;
const UNSTYLED_CONFIDENCE = 0.6;

const NO_PAGES = { statedPage: null, printedPageStart: null, printedPageEnd: null } as const;
const UNNAMED = { ...NO_PAGES, number: null, parent: null, pageVerified: false, subheadings: [] } as const;

/** Splits a book in a format without pages. The entries cover every block. */
export function splitAtHeadings(document: ParsedDocument, options: BookOptions): BookSplit {
  const { blocks } = document;
  const roots = nestHeadings(findHeadings(blocks, createLexicon(options)));
  const starts = chooseStarts(roots, options.depth);
  const found = starts.filter(({ type }) => isChapterType(type));
  const hasChapters = found.length > 1 || found.some(({ node }) => node.marker);
  const chapters = hasChapters ? entriesAt(starts, found.length, blocks, options) : guess(document, roots, options);
  const { method, confidence } = chapters.find(({ type }) => isChapterType(type)) ?? {
    method: 'FULL_DOC',
    confidence: 0,
  };
  return {
    status: hasChapters ? 'SUCCESS' : blocks.length > 0 ? 'INFERRED' : 'FAILED',
    method,
    language: options.language ?? languageOf(document),
    confidence,
    pageCount: null,
    chapters,
    failedEntries: [],
    unreadPages: [],
    doubtfulPages: [],
    candidates: [],
  };
}

function entriesAt(starts: readonly Start[], count: number, blocks: readonly Block[], options: BookOptions): Chapter[] {
  const expected = expectedCutsOf(options) ?? count;
  const doubts = expected === count ? [] : [`${expected} chapters were expected; the headings give ${count}`];
  const firstBlock = starts[0]?.node.block ?? 0;
  const lead = firstBlock > 0 ? [frontMatter(firstBlock - 1)] : [];
  const indexOf = new Map(starts.map(({ node }, i) => [node, lead.length + i]));
  const entries = starts.map(({ node, type, unit, inside }, i): Chapter => {
    const needsReview = isChapterType(type) && doubts.length > 0;
    const reason = node.isStyled
      ? `"${node.text}" is a level ${node.level} heading`
      : `"${node.text}" reads as a heading, though it is not styled as one`;
    return {
      ...NO_PAGES,
      type,
      title: node.title || node.text,
      number: node.number,
      parent: (unit && indexOf.get(unit)) ?? null,
      span: { kind: 'blocks', blockStart: node.block, blockEnd: (starts[i + 1]?.node.block ?? blocks.length) - 1 },
      pageVerified: true,
      method: node.isStyled ? 'OUTLINE' : 'HEADER_SCAN',
      confidence: node.isStyled ? 1 : UNSTYLED_CONFIDENCE,
      needsReview,
      reasons: needsReview ? [reason, ...doubts] : [reason],
      subheadings: subheadingsOf(inside, 1),
    };
  });
  return [...lead, ...entries];
}

const frontMatter = (blockEnd: number): Chapter => ({
  ...UNNAMED,
  type: 'FRONT_MATTER',
  title: 'Front matter',
  span: { kind: 'blocks', blockStart: 0, blockEnd },
  method: 'OUTLINE',
  confidence: 1,
  needsReview: false,
  reasons: ['it stands before the first heading'],
});

const subheadingsOf = (nodes: readonly HeadingNode[], depth: number): Subheading[] =>
  nodes.flatMap((node) => [
    { title: node.text, page: null, block: node.block, depth },
    ...subheadingsOf(node.children, depth + 1),
  ]);

/** Equal parts where their number is given, else the whole file. Either is flagged. */
function guess({ blocks, title }: ParsedDocument, roots: readonly HeadingNode[], options: BookOptions): Chapter[] {
  const count = Math.min(options.expectedChapterCount ?? 1, blocks.length);
  const boundary = (i: number): number => Math.floor((i * blocks.length) / count);
  return Array.from({ length: count }, (_, i) => ({
    ...UNNAMED,
    type: 'CHAPTER',
    span: { kind: 'blocks', blockStart: boundary(i), blockEnd: boundary(i + 1) - 1 },
    needsReview: true,
    ...(count > 1
      ? {
          title: `Part ${i + 1}`,
          number: String(i + 1),
          method: 'HEURISTIC',
          confidence: GUESSED.parts,
          reasons: [`no headings divide the file, so it is cut into ${count} equal parts`],
        }
      : {
          title: title ?? roots[0]?.text ?? 'Whole document',
          method: 'FULL_DOC',
          confidence: GUESSED.whole,
          reasons: ['no headings divide the file'],
        }),
  }));
}

/** The text counts first: word processors state their own language, whatever is typed in them. */
function languageOf({ blocks, language }: ParsedDocument): string {
  const stride = Math.ceil(blocks.length / LANGUAGE_SAMPLE_BLOCKS);
  const detected = detectLanguage(plainText(blocks.filter((_, i) => i % stride === 0)));
  return detected === 'und' ? (language ?? detected) : detected;
}
