import { inspect } from 'node:util';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { columnsSchema } from '../../src/extraction/column.ts';
import { createModel } from '../../src/model/create-model.ts';
import { ModelUnavailable } from '../../src/model/model.ts';
import {
  type Asked,
  type ModelServer,
  type Reply,
  startModelServer,
  TOKENS_PER_ANSWER,
} from '../support/model-server.ts';

const KEY = 'sk-test-7f3a';
const BOX = { left: 0, top: 0, right: 1, bottom: 1 };
const TYPES = [
  { name: 'order', description: 'A purchase order' },
  { name: 'terms', description: 'Terms of sale' },
];
const GOOD = {
  answer: {
    scores: [
      { rule: 'order', score: 90 },
      { rule: 'terms', score: 5 },
    ],
    quote: 'purchase order',
  },
};

const pageOf = (page: number, ...lines: string[]) => ({ page, rows: lines.map((text) => [{ text, box: BOX }]) });
const PAGES = [pageOf(1, 'Purchase order PO-1'), pageOf(2, 'Terms of sale'), pageOf(3, 'PO-1, continued')];
const documentOf = (type: string, pages: number[], quote: string, identifier: string | null = null) => ({
  type,
  pages,
  quote,
  identifier,
});

let server: ModelServer;
beforeAll(async () => {
  server = await startModelServer();
});
afterAll(() => server.stop());

function setUp(options = {}) {
  const model = createModel({
    url: server.url,
    name: 'test',
    key: KEY,
    timeoutMs: 60_000,
    maxCharacters: 2000,
    ...options,
  });
  const spent: number[] = [];
  const control = { onTokens: async (tokens: number) => void spent.push(tokens) };
  return { model, control, spent, score: () => model.scoreRules(PAGES, TYPES, control) };
}

describe('the endpoint', () => {
  it('gets the key and the pages, and its tokens are counted', async () => {
    const { score, spent } = setUp();
    server.replies(GOOD);
    expect(await score()).toEqual({ scores: GOOD.answer.scores, flags: [] });
    expect(server.asked).toMatchObject([{ pages: [1, 2, 3], headers: { authorization: `Bearer ${KEY}` } }]);
    expect(spent).toEqual([TOKENS_PER_ANSWER]);
  });

  it.each<[string, Reply]>([
    ['prose', { content: 'Sure! It is an order.' }],
    ['JSON that is cut short', { content: '{"scores": [{"ru' }],
    ['JSON of another form', { answer: { scores: [{ rule: 'order', score: 'high' }], quote: '' } }],
    ['nothing', { content: '' }],
  ])('is asked once more after %s, and then the answer is flagged', async (_, malformed) => {
    const { score, spent } = setUp();
    server.replies(malformed, GOOD);
    expect((await score()).flags).toEqual([]);
    server.replies(malformed);
    expect(await score()).toEqual({ scores: [], flags: ["The model's answer was not in the form asked for."] });
    expect(spent).toEqual(Array(4).fill(TOKENS_PER_ANSWER));
  });

  it('keeps the query of its URL', async () => {
    server.replies(GOOD);
    expect((await setUp({ url: `${server.url}/?api-version=2024-10-21` }).score()).flags).toEqual([]);
    expect(server.asked).toMatchObject([{ query: '?api-version=2024-10-21' }]);
  });

  it.each([
    '```json\n$\n```',
    '\n```\n$\n```\n',
    'Here it is:\n```JSON\n$\n```\nAnything else?',
    '<think>{?}</think>\n$',
  ])('may wrap its JSON as in %j', async (wrapping) => {
    server.replies({ content: wrapping.replace('$', JSON.stringify(GOOD.answer)) });
    expect(await setUp().score()).toEqual({ scores: GOOD.answer.scores, flags: [] });
    expect(server.asked).toHaveLength(1);
  });

  it('is taken at the word of an error that it sends with status 200', async () => {
    const sent = (body: object): Reply => ({
      status: 200,
      headers: { 'retry-after': '0' },
      body: JSON.stringify(body),
    });
    server.replies(sent({ error: { code: 429, message: 'Rate limited' } }), GOOD);
    expect((await setUp().score()).flags).toEqual([]);
    const message = { content: JSON.stringify(GOOD.answer) };
    server.replies(sent({ choices: [{ message, finish_reason: 'error', error: { code: 503, message: 'Down' } }] }));
    await expect(setUp().score()).rejects.toThrow('keeps answering 503');
    server.replies(sent({ error: 'Unexpected endpoint' }));
    await expect(setUp().score()).rejects.toThrow(ModelUnavailable);
    server.replies(sent({ error: { code: 402, message: 'No credit' } }));
    await expect(setUp().score()).rejects.toThrow('refused the request with status 402');
    server.replies({ status: 200, body: '<html>Sign in</html>' });
    await expect(setUp().score()).rejects.toThrow('did not answer with a chat completion');
  });

  it('is left alone for as long as Retry-After says', async () => {
    server.replies({ status: 429, headers: { 'retry-after': '1' } }, GOOD);
    expect((await setUp().score()).flags).toEqual([]);
    expect(server.asked[1].at - server.asked[0].at).toBeGreaterThanOrEqual(1000);
  });

  it('is not waited for past the time-out, nor asked again meanwhile', async () => {
    const { score } = setUp();
    server.replies({ status: 429, headers: { 'retry-after': new Date(Date.now() + 3_600_000).toUTCString() } });
    await expect(score()).rejects.toThrow(ModelUnavailable);
    await expect(score()).rejects.toThrow('asks for a pause');
    expect(server.asked).toHaveLength(1);
  });

  it('is given up when it stays busy or silent', async () => {
    server.replies({ status: 503, headers: { 'retry-after': '0' } });
    await expect(setUp().score()).rejects.toThrow('keeps answering 503');
    expect(server.asked).toHaveLength(4);
    server.replies('silent');
    await expect(setUp({ timeoutMs: 200 }).score()).rejects.toThrow('no answer in 0.2 seconds');
  });

  it('is hung up on when the work is cancelled', async () => {
    const { model, control } = setUp();
    const cancel = new AbortController();
    server.replies(() => {
      cancel.abort(new Error('Cancelled'));
      return 'silent';
    });
    await expect(model.scoreRules(PAGES, TYPES, { ...control, signal: cancel.signal })).rejects.toThrow('Cancelled');
  });

  it('cannot put the key into an error, or send the pages elsewhere', async () => {
    server.replies({ status: 401, body: JSON.stringify({ error: { message: `Incorrect key: ${KEY}` } }) });
    const error = await setUp()
      .score()
      .catch((caught) => caught);
    expect(error).toMatchObject({ name: 'FascicleError', message: expect.stringContaining('401') });
    expect(inspect(error, { depth: null })).not.toContain(KEY);
    server.replies({ status: 307, headers: { location: `${server.url}/elsewhere` } });
    await expect(setUp().score()).rejects.toThrow('307');
    expect(server.asked).toHaveLength(1);
  });
});

describe('scores', () => {
  it('are flagged where a rule is left out or the quotation is made up', async () => {
    server.replies({ answer: { scores: [{ rule: 'order', score: 90 }], quote: 'Order form' } });
    expect((await setUp().score()).flags).toEqual([
      'The model gave no score for the rule "terms".',
      'The model quoted "Order form", which these pages do not print.',
    ]);
  });
});

describe('groups of pages', () => {
  async function group(...documents: object[]) {
    const { model, control } = setUp();
    server.replies({ answer: { documents } });
    return model.groupPages(PAGES, TYPES, control);
  }

  it('are taken where the pages bear them out', async () => {
    expect(
      await group(documentOf('order', [3, 1], 'Purchase order', 'PO-1'), documentOf('terms', [2], 'Terms of sale')),
    ).toMatchObject([
      { label: 'order', pages: [1, 3], identifier: 'PO-1', flags: [] },
      { label: 'terms', pages: [2], identifier: null, flags: [] },
    ]);
  });

  it('hold every page once, flagged, whatever the model left out, repeated or made up', async () => {
    const groups = await group(
      documentOf('memo', [1, 9], 'Purchase order', 'PO-2'),
      documentOf('terms', [1, 2], 'Terms of sale'),
    );
    expect(groups.map(({ label, pages, identifier, flags }) => [label, pages, identifier, flags.length])).toEqual([
      ['other', [1], null, 4],
      ['terms', [2], null, 1],
      ['other', [3], null, 1],
    ]);
  });

  it('are joined across the windows of a long packet', async () => {
    const { model, control } = setUp();
    const numberOf = (page: number) => Math.ceil(page / 8);
    const pages = Array.from({ length: 20 }, (_, i) =>
      pageOf(i + 1, `Order PO-${numberOf(i + 1)}`, 'item '.repeat(200)),
    );
    server.replies(({ pages: shown }) => {
      const numbers = [...new Set(shown.map(numberOf))];
      return {
        answer: {
          documents: numbers.map((n) =>
            documentOf(
              'order',
              shown.filter((page) => numberOf(page) === n),
              'Order',
            ),
          ),
        },
      };
    });
    const groups = await model.groupPages(pages, TYPES, control);
    expect(groups.map(({ pages, flags }) => [pages[0], pages.length, flags])).toEqual([
      [1, 8, []],
      [9, 8, []],
      [17, 4, []],
    ]);
    expect(server.asked.length).toBeGreaterThan(2);
    expect(server.asked.filter(({ text }) => text.length > 2000)).toEqual([]);
  });
});

it('shows every line of a long document once, in requests of the length set', async () => {
  const { model, control } = setUp();
  const lines = Array.from({ length: 300 }, (_, i) => `Item number ${i}`);
  server.replies(({ text, pages: [page] }) => ({
    answer: { rows: (text.match(/^Item.*/gm) ?? []).map((item) => ({ page, values: { item } })) },
  }));
  const table = { rowPer: 'LINE_ITEM', columns: columnsSchema.parse([{ name: 'item', type: 'TEXT' }]) } as const;
  const { rows } = await model.answerTable(
    [pageOf(1, ...lines.slice(0, 290)), pageOf(2, ...lines.slice(290))],
    table,
    control,
  );
  expect(rows.map(({ values }) => values.item)).toEqual(lines);
  expect(server.asked.filter(({ text }) => text.length > 2000)).toEqual([]);
});

describe('a model with a small window', () => {
  const LINES = Array.from({ length: 1200 }, (_, i) => `Item number ${i}`);
  const TABLE = { rowPer: 'LINE_ITEM', columns: columnsSchema.parse([{ name: 'item', type: 'TEXT' }]) } as const;
  const itemsIn = (text: string, most?: number) => ({
    answer: { rows: (text.match(/^Item.*/gm) ?? []).slice(0, most).map((item) => ({ page: 1, values: { item } })) },
  });
  const tokensOf = ({ task, text }: Asked) => `${task}\n${text}`.match(/\s?\p{L}+|./gsu) ?? [];

  async function read(reply: (asked: Asked) => Reply, lines = LINES) {
    const { model, control } = setUp({ maxCharacters: 24_000 });
    server.replies(reply);
    const { rows, flags } = await model.answerTable([pageOf(1, ...lines)], TABLE, control);
    return { items: rows.map(({ values }) => values.item), flags };
  }

  const refusing = (status: number, error: object) => (asked: Asked) =>
    tokensOf(asked).length > 4000 ? { status, body: JSON.stringify({ error }) } : itemsIn(asked.text);
  /** As Ollama does: the end of the prompt is kept, and only what is kept is counted. */
  const cutting = (window: number, kept: number) => (asked: Asked) => {
    const all = tokensOf(asked);
    const seen = all.length > window ? all.slice(-kept) : all;
    return { ...itemsIn(seen.join('')), promptTokens: seen.length };
  };

  it.each<[string, (asked: Asked) => Reply]>([
    ['refuses as OpenAI does', refusing(400, { code: 'context_length_exceeded', message: 'Too long.' })],
    ['refuses as llama.cpp does', refusing(400, { message: 'the request exceeds the available context size' })],
    [
      'refuses with status 200',
      refusing(200, { code: 400, message: "This endpoint's maximum context length is 4000" }),
    ],
    ['cuts the prompt at 4,000 tokens', cutting(4000, 4000)],
    ['cuts the prompt to half of its window', cutting(4096, 2050)],
    ['cuts the prompt at an odd length', cutting(3210, 3210)],
    [
      'runs out of tokens for its answer',
      ({ text }) => ({ ...itemsIn(text, 200), finishReason: text.split('\n').length > 201 ? 'length' : 'stop' }),
    ],
  ])('gives every row though it %s', async (_, reply) => {
    expect(await read(reply)).toEqual({ items: LINES, flags: [] });
  });

  it('is believed where a whole prompt happens to have a round count', async () => {
    const reply = ({ text }: Asked) => ({ ...itemsIn(text), promptTokens: server.asked.length > 1 ? 8020 : 8000 });
    expect(await read(reply)).toEqual({ items: LINES, flags: [] });
    expect(server.asked).toHaveLength(2);
  });

  it('flags what does not fit however it is divided, with the cause', async () => {
    const lines = LINES.slice(0, 3);
    expect(await read(({ text }) => ({ ...itemsIn(text), finishReason: 'length' }), lines)).toEqual({
      items: [],
      flags: ["The model's answer for page 1 was cut off at the model's limit on tokens."],
    });
    expect((await read(() => ({ status: 413 }), lines)).flags).toEqual([expect.stringContaining("model's context")]);
  });

  it('groups a packet in shorter windows', async () => {
    const { model, control } = setUp({ maxCharacters: 24_000 });
    const pages = Array.from({ length: 12 }, (_, i) => pageOf(i + 1, 'Order', 'item '.repeat(380)));
    server.replies(({ text, pages: shown }) =>
      text.length > 8000 ? { status: 413 } : { answer: { documents: [documentOf('order', shown, 'Order')] } },
    );
    expect(await model.groupPages(pages, TYPES, control)).toMatchObject([{ pages: { length: 12 }, flags: [] }]);
  });
});
