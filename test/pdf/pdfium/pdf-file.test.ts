import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FascicleError } from '../../../src/document/fascicle-error.ts';
import { openPdf } from '../../../src/pdf/pdfium/pdf-file.ts';
import { readPage } from '../../../src/pdf/read/read-page.ts';
import { buildPdf } from '../../builders/pdf.ts';
import { pagesOf, withPdf } from '../../builders/read-pdf.ts';

const pages = [{ texts: ['First page'] }, { texts: ['Second page'] }];
const refusal = (code, message) => ({ code, message: expect.stringMatching(message) });

describe('opening a PDF', () => {
  it('reads from a view into shared memory', async () => {
    const bytes = await buildPdf({ pages });
    const shared = new Uint8Array(new SharedArrayBuffer(bytes.length + 7), 7);
    shared.set(bytes);
    expect((await pagesOf(shared)).map((page) => page.lines[0].text)).toEqual(['First page', 'Second page']);
  });

  it('names the cause when the file is empty, not a PDF, truncated or damaged', async () => {
    const bytes = await buildPdf({ pages });
    await expect(openPdf(new Uint8Array())).rejects.toMatchObject(refusal('UNREADABLE_FILE', /empty/));
    await expect(openPdf(Buffer.from('<html>'))).rejects.toMatchObject(refusal('UNSUPPORTED_FORMAT', /not a PDF/));
    await expect(openPdf(bytes.subarray(0, 200))).rejects.toMatchObject(refusal('UNREADABLE_FILE', /truncated/));
    await expect(openPdf(Buffer.from('%PDF-1.7\nnothing\n%%EOF'))).rejects.toMatchObject(
      refusal('UNREADABLE_FILE', /damaged/),
    );
  });

  it('refuses a file that has lost its end, even where its pages can still be listed', async () => {
    // Like a file that is laid out for the web, this one has a trailer before its last objects.
    const cut = Buffer.concat([
      await buildPdf({ pages }),
      Buffer.from('\n90 0 obj 1 endobj\n91 0 obj <</Length 900>> stream'),
    ]);
    await expect(openPdf(cut)).rejects.toMatchObject(refusal('UNREADABLE_FILE', /truncated/));
  });

  it('opens a file with junk before and after it', async () => {
    const padded = Buffer.concat([
      Buffer.from('Content-Type: application/pdf\r\n\r\n'),
      await buildPdf({ pages }),
      Buffer.alloc(3000),
    ]);
    expect(await pagesOf(padded)).toHaveLength(2);
  });

  it('tells a missing password from a wrong one, and opens with the right one', async () => {
    const locked = await buildPdf({ pages, password: 'sésame' });
    await expect(openPdf(locked)).rejects.toMatchObject(refusal('PASSWORD_REQUIRED', /locked/));
    await expect(openPdf(locked, 'guess')).rejects.toMatchObject(refusal('PASSWORD_REQUIRED', /wrong/));
    const file = await openPdf(locked, 'sésame');
    expect(readPage(file, 2).lines[0].text).toBe('Second page');
    file.close();
  });

  it('opens a file that is encrypted without a password, whatever password comes with it', async () => {
    const file = await openPdf(await buildPdf({ pages, password: '' }), 'not needed');
    expect(readPage(file, 1).lines[0].text).toBe('First page');
    file.close();
  });

  it('either reads a file with spoilt bytes or says what is wrong with it', async () => {
    const bytes = await buildPdf({ pages: [...pages, { texts: ['الدرس الأول'] }], objectStreams: false });
    const spoils = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 20 });
    const property = fc.asyncProperty(spoils, async (changes) => {
      const spoilt = bytes.slice();
      for (const [at, value] of changes) spoilt[at] = value;
      const result = await pagesOf(spoilt).catch((error) => error);
      expect(Array.isArray(result) || result instanceof FascicleError).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe('rendering', () => {
  const red = { box: { left: 100, top: 50, right: 120, bottom: 60 }, colour: 0xff0000 };

  it('draws a region in RGBA', async () => {
    const pixels = await withPdf(await buildPdf({ pages: [{ fills: [red] }] }), (file) =>
      file.render(1, { scale: 2, region: { left: 110, top: 50, right: 130, bottom: 60 } }),
    );
    expect(pixels).toMatchObject({ width: 40, height: 20, channels: 4 });
    expect([...pixels.data.subarray(0, 4), ...pixels.data.subarray(-4)]).toEqual([255, 0, 0, 255, 255, 255, 255, 255]);
  });

  it('draws a huge page at a lower scale', async () => {
    const poster = await buildPdf({ pages: [{ width: 14_000, height: 14_000 }] });
    const { width } = await withPdf(poster, (file) => file.render(1, { scale: 4, grey: true }));
    expect(width).toBe(5657);
  });
});
