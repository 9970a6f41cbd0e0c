import { type GraphQLResolveInfo, visit } from 'graphql';
import type { ParseResult } from '../../../engine/engine.ts';
import { listParsers, type ParserInfo } from '../../../parsers/gateway.ts';
import { HIDDEN_KINDS, type HiddenKind } from '../../../parsers/hidden.ts';
import { withUpload } from '../../../workflows/files/upload.ts';
import { parseSource } from '../../file-parser/parse-source.ts';
import { RawJson } from '../../http/raw-json.ts';
import { builder } from '../builder.ts';

const ParserType = builder.objectRef<ParserInfo>('Parser').implement({
  description: 'A format that `parseDocument` reads.',
  fields: (t) => ({
    id: t.exposeString('id', { description: 'Its name, such as "docx".' }),
    extensions: t.exposeStringList('extensions', { description: 'The extensions that it claims, without the dot.' }),
  }),
});

const HIDDEN: Readonly<Record<HiddenKind, string>> = {
  sheets: 'Sheets of a workbook.',
  rows: 'Rows that are hidden, filtered out or folded away.',
  columns: "Columns, or a chart's series.",
  cells: 'Cells whose number format shows nothing.',
  slides: 'Slides that the show skips.',
  shapes: 'Shapes, text boxes and pictures.',
  text: 'Text, and elements of a web page.',
};

const HiddenKindType = builder.enumType('HiddenKind', {
  description: 'What a file can hide from its reader.',
  values: Object.fromEntries(
    HIDDEN_KINDS.map((kind) => [kind.toUpperCase(), { value: kind, description: HIDDEN[kind] }]),
  ),
});

const dateOf = (timestamp: string | null): Date | null => (timestamp === null ? null : new Date(timestamp));

const ParsedDocumentType = builder.objectRef<ParseResult>('ParsedDocument').implement({
  description: 'The content of a file.',
  fields: (t) => ({
    title: t.string({
      nullable: true,
      description: "Its own title, or else the file's name.",
      resolve: ({ metadata }) => metadata.title,
    }),
    language: t.string({ nullable: true, description: 'BCP 47.', resolve: ({ metadata }) => metadata.language }),
    contentType: t.exposeString('contentType', { description: 'The media type of its format.' }),
    createdAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When the file says it was made.',
      resolve: ({ metadata }) => dateOf(metadata.createdAt),
    }),
    modifiedAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When the file says it was last changed.',
      resolve: ({ metadata }) => dateOf(metadata.modifiedAt),
    }),
    doubtfulPages: t.exposeIntList('doubtfulPages', {
      description: 'Pages where letters may be wrong or missing, because a font could not be fully deciphered.',
    }),
    unreadPages: t.exposeIntList('unreadPages', { description: 'Pages of a PDF that could not be read, even by OCR.' }),
    hiddenLeftOut: t.expose('hiddenLeftOut', {
      type: [HiddenKindType],
      description: 'The kinds of hidden content that were left out. `includeHidden` asks for them.',
    }),
    markdown: t.string({ description: 'GitHub Flavored Markdown.', resolve: ({ markdown }) => markdown ?? '' }),
    blocks: t.field({
      type: ['JSON'],
      description:
        'The blocks, as the REST parser sends them. They nest to any depth, which a selection cannot follow.',
      // All blocks stand as one item, between the list's own brackets, so that this thread never walks them.
      resolve: ({ blocksJson }) =>
        blocksJson && blocksJson.length > 2 ? [new RawJson(blocksJson.subarray(1, -1))] : [],
    }),
  }),
});

const ParseDocumentInput = builder.inputType('ParseDocumentInput', {
  description: 'A file to parse.',
  fields: (t) => ({
    file: t.field({
      type: 'File',
      required: true,
      description: 'Its extension, or else its content type, picks the parser.',
    }),
    charset: t.string({ description: 'The encoding of a text file that is not UTF-8, such as "windows-1256".' }),
    includeHidden: t.boolean({ description: 'Also read hidden sheets, rows, columns, slides, shapes and text.' }),
    password: t.string({ description: 'Opens a locked PDF or Office file. It is not kept.' }),
  }),
});

/** The names of all fields that may be selected, so that a form which nobody asked for is not written. */
function namesIn({ fieldNodes, fragments }: GraphQLResolveInfo): Set<string> {
  const names = new Set<string>();
  for (const node of [...fieldNodes, ...Object.values(fragments)])
    visit(node, { Field: ({ name }) => void names.add(name.value) });
  return names;
}

/** A UTF-16 code unit takes up to three bytes. */
const mostBytesOf = ({ markdown, blocksJson }: ParseResult): number =>
  3 * (markdown?.length ?? 0) + (blocksJson?.length ?? 0);

builder.queryField('parsers', (t) =>
  t.field({ type: [ParserType], description: 'The formats that can be parsed.', resolve: listParsers }),
);

builder.mutationField('parseDocument', (t) =>
  t.field({
    type: ParsedDocumentType,
    description: 'Parses a file of any listed format, and stores nothing. Role: READER.',
    args: { input: t.arg({ type: ParseDocumentInput, required: true, description: 'What to parse.' }) },
    async resolve(
      _root,
      { input: { file, charset, password, includeHidden } },
      { services, viewer, hangUp, answer },
      info,
    ) {
      const names = namesIn(info);
      const forms = { markdown: names.has('markdown'), blocks: names.has('blocks') };
      return withUpload({ services, viewer, hangUp }, { file, password }, async (upload) => {
        const input = { ...upload, contentType: file.contentType, charset, includeHidden, owner: viewer.projectId };
        const parsed = await parseSource(services.engine, input, forms, { signal: hangUp });
        // Within the upload's turn, so that parses cannot pile up behind clients that do not read.
        await answer.allow(mostBytesOf(parsed));
        return parsed;
      });
    },
  }),
);
