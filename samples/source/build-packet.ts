// Writes samples/packet.pdf: npm run sample
import { writeFile } from 'node:fs/promises';
import { buildPdf } from '../../test/builders/pdf.ts';
import { SAMPLE_PACKET } from './packet.ts';

await writeFile(new URL('../packet.pdf', import.meta.url), await buildPdf(SAMPLE_PACKET));
