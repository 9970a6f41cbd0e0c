import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import officeCrypto from 'officecrypto-tool';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openCompoundFile } from '../../src/parsers/containers/compound-file.ts';
import { identify, listParsers } from '../../src/parsers/gateway.ts';
import { buildCompoundFile } from '../builders/archive.ts';
import { buildEpub } from '../builders/epub.ts';
import { everyFormat } from '../builders/every-format.ts';
import { buildDocx, buildXlsx, paragraph, sheetData } from '../builders/office.ts';
import { buildOpenDocument, odfCell, odfRow, odfTable } from '../builders/open-document.ts';
import { markdownLines, parse } from '../support/parse.ts';

const FILES = everyFormat();
const file = (extension: string) => Buffer.from(FILES[extension] ?? []);
const refusal = (code: string, cause: RegExp) => ({ code, message: expect.stringMatching(cause) });

const streamsOf = (bytes) =>
  Object.fromEntries(
    openCompoundFile(bytes).entries.flatMap(({ path, read }) => (path.includes('/') ? [] : [[path, read()]])),
  );

describe('choosing a parser', () => {
  test('every extension is listed once', () => {
    expect(
      listParsers()
        .flatMap(({ extensions }) => extensions)
        .sort(),
    ).toEqual([...Object.keys(FILES), 'pdf', 'png', 'jpg', 'jpeg', 'webp', 'gif'].sort());
  });

  test.each(Object.keys(FILES))('a .%s file is read, whatever the case of its extension', async (extension) => {
    expect((await markdownLines(extension.toUpperCase(), file(extension))).join()).toContain('Sénégal');
  });

  test('the extension wins over the content type, and that over the bytes', () => {
    const bytes = file('html');
    expect(identify({ bytes, name: 'a.txt', contentType: 'text/html' }).extension).toBe('txt');
    expect(identify({ bytes, name: 'a.bin', contentType: 'Text/Markdown; charset=utf-8' }).extension).toBe('md');
    expect(identify({ bytes, name: null }).extension).toBe('html');
  });

  test.each([
    ['doc', 'rtf'],
    ['doc', 'html'],
    ['doc', 'docx'],
    ['xls', 'html'],
    ['xls', 'csv'],
    ['xls', 'xlsx'],
    ['ppt', 'pptx'],
  ])('a .%s file that its program saved as %s is read', async (extension, actual) => {
    expect(await parse(extension, file(actual))).toEqual(await parse(actual, file(actual)));
  });

  test.each([
    ['pdf', 'docx', /a Word document.*docx/],
    ['docx', 'xlsx', /an Excel workbook/],
    ['txt', 'ppt', /PowerPoint 97/],
    ['csv', 'xlsx', /an Excel workbook/],
    ['odt', 'ods', /spreadsheet/],
    ['png', 'txt', /plain text/],
  ])('a file named .%s that is %s is refused with what it is', async (extension, actual, cause) => {
    await expect(parse(extension, file(actual))).rejects.toMatchObject(refusal('UNREADABLE_FILE', cause));
  });

  test('an unknown extension is refused with the known ones', async () => {
    await expect(parse('exe', 'MZ')).rejects.toMatchObject(refusal('UNSUPPORTED_FORMAT', /file\.exe.*docx/));
  });
});

describe('damaged and locked files', () => {
  test.each(['docx', 'doc', 'odt', 'xlsx', 'xlsb', 'xls', 'pptx', 'ppt', 'epub'])(
    'half of a .%s file is refused as damaged',
    async (extension) => {
      const bytes = file(extension);
      await expect(parse(extension, bytes.subarray(0, bytes.length / 2))).rejects.toMatchObject(
        refusal('UNREADABLE_FILE', /damaged/),
      );
    },
  );

  test('bytes that a download appended to an archive do no harm', async () => {
    expect(await parse('xlsx', Buffer.concat([file('xlsx'), Buffer.from('\r\n')]))).toEqual(
      await parse('xlsx', file('xlsx')),
    );
  });

  test('a compound file whose sectors form a loop is read to the end of the loop', async () => {
    const bytes = file('doc');
    const directory = bytes.readUInt32LE(48);
    bytes.writeUInt32LE(directory, 512 * (bytes.readUInt32LE(76) + 1) + 4 * directory);
    expect(await parse('doc', bytes)).toEqual(await parse('doc', file('doc')));
  });

  test.each([
    ['doc', file('doc')],
    ['docx', officeCrypto.encrypt(file('docx'), { password: 'sésame', type: 'standard' })],
  ])('a .%s file is read past entries of its directory that hold each other', async (extension, original) => {
    const bytes = Buffer.from(buildCompoundFile({ ...streamsOf(original), 'Outer/Inner/Object': 'x' }));
    const [outer, inner] = ['Outer', 'Inner'].map((name) => bytes.indexOf(name, 0, 'utf16le'));
    const directory = 512 * (bytes.readUInt32LE(48) + 1);
    bytes.writeInt32LE((outer - directory) / 128, inner + 76);
    expect(await parse(extension, bytes, 'sésame')).toEqual(await parse(extension, file(extension)));
  });

  test('a compound file is read whole when its table of sectors outgrows the header', () => {
    const content = Buffer.alloc(8 * 2 ** 20, 'a sector of 512 bytes does not divide this');
    expect(
      openCompoundFile(buildCompoundFile({ Large: content }))
        .stream('large')
        .equals(content),
    ).toBe(true);
  });

  test('a locked file opens with its password and no other', async () => {
    const locked = officeCrypto.encrypt(file('docx'), { password: 'sésame', type: 'standard' });
    expect(await parse('docx', locked, 'sésame')).toEqual(await parse('docx', file('docx')));
    await expect(parse('docx', locked)).rejects.toMatchObject(refusal('PASSWORD_REQUIRED', /locked/));
    await expect(parse('docx', locked, 'other')).rejects.toMatchObject(refusal('PASSWORD_REQUIRED', /does not open/));
  });

  test('a workbook that Excel opens without asking needs no password', async () => {
    expect(await parse('xlsx', officeCrypto.encrypt(file('xlsx'), { password: 'VelvetSweatshop' }))).toEqual(
      await parse('xlsx', file('xlsx')),
    );
  });

  test('a locked OpenDocument file is refused as locked', async () => {
    const entries = { 'META-INF/manifest.xml': '<manifest><file-entry><encryption-data/></file-entry></manifest>' };
    await expect(parse('odt', buildOpenDocument('text', '', { entries }))).rejects.toThrow(/locked with a password/);
  });
});

describe('limits', () => {
  /** A document whose directory gives its main part another size. */
  function declaring(size: number) {
    const bytes = Buffer.from(buildDocx(paragraph('a'.repeat(100_000))));
    bytes.writeUInt32LE(size, bytes.lastIndexOf('word/document.xml') - 22);
    return bytes;
  }

  test('an archive is refused by the size that it declares, and cannot unpack past it', async () => {
    await expect(parse('docx', declaring(600_000_000))).rejects.toMatchObject(
      refusal('LIMIT_EXCEEDED', /500,000,000 bytes/),
    );
    await expect(parse('docx', declaring(100))).rejects.toMatchObject(refusal('UNREADABLE_FILE', /damaged/));
  });

  test('an image is refused by the size in its header', async () => {
    await expect(parse('gif', Buffer.from('GIF89a\xff\xff\xff\xff\0\0\0;', 'latin1'))).rejects.toMatchObject(
      refusal('LIMIT_EXCEEDED', /pixels/),
    );
  });

  test.each([
    ['html', '<div>'.repeat(100_000)],
    ['md', `${'>'.repeat(1000)} deep`],
    ['rtf', `{\\rtf1${'{'.repeat(100_000)}`],
    ['docx', buildDocx('<w:sdt>'.repeat(1000) + '</w:sdt>'.repeat(1000))],
  ])('deep nesting in a .%s file is refused', async (extension, content) => {
    await expect(parse(extension, content)).rejects.toMatchObject(refusal('LIMIT_EXCEEDED', /nesting/));
  });

  test('a filled cell that is repeated over a whole sheet is refused', async () => {
    const row = odfRow(odfCell('x', 'table:number-columns-repeated="16000"'), 'table:number-rows-repeated="1000000"');
    await expect(parse('ods', buildOpenDocument('spreadsheet', odfTable(row)))).rejects.toMatchObject(
      refusal('LIMIT_EXCEEDED', /cells/),
    );
  });

  test('one long string that is named by many cells is refused', async () => {
    const workbook = buildXlsx(
      { Flows: sheetData(Array(3000).fill(['<c t="s"><v>0</v></c>'])) },
      { strings: `<si><t>${'a'.repeat(100_000)}</t></si>` },
    );
    await expect(parse('xlsx', workbook)).rejects.toMatchObject(refusal('LIMIT_EXCEEDED', /characters/));
  });
});

test('an entity, an external part and a path that climbs out of a book never reach a local file', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'fascicle-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'private.xml');
  writeFileSync(path, `<w:hdr>${paragraph('private')}</w:hdr>`);
  const document = `<!DOCTYPE d [<!ENTITY e SYSTEM "${pathToFileURL(path)}">]><w:document><w:body>${paragraph('&e;')}</w:body></w:document>`;
  const docx = buildDocx('', {
    entries: { 'word/document.xml': document },
    related: { a: ['header', pathToFileURL(path).href], b: ['header', `../../..${path}`] },
  });
  expect((await parse('docx', docx)).blocks).toEqual([
    { type: 'paragraph', inlines: [{ type: 'text', text: '&e;', style: {} }] },
  ]);
  await expect(parse('epub', buildEpub([{ href: `../../../..${path}` }]))).rejects.toThrow(/does not hold it/);
});
