import type { PageBuffer } from '../document/page-buffer/format.ts';
import { Relay, relayMemory } from '../pdf/ocr/relay.ts';
import type { Lane, RunOptions } from './pool/lane.ts';
import type { PageInput } from './tasks/recognise.ts';

/** A helper must draw the page again, which pays only where the page has already taken this long. */
const HELP_AFTER_MS = 400;

/** OCRs a page. Where it is slow and a thread has nothing to do, that thread reads it from the other end. */
export async function recogniseOnLane(
  lane: Lane,
  page: Omit<PageInput, 'relay'>,
  limits: RunOptions,
): Promise<PageBuffer> {
  const input = { ...page, relay: relayMemory() };
  const watch = setInterval(() => {
    if (!lane.hasIdleThread) return;
    clearInterval(watch);
    // The page is read, and its faults are reported, with or without the help.
    lane.run('helpWithPdfPage', input, limits).catch(() => {});
  }, HELP_AFTER_MS);
  try {
    return await lane.run('recognisePdfPage', input, limits);
  } finally {
    clearInterval(watch);
    new Relay(input.relay).finish();
  }
}
