import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { IngestionProgressDocument } from '../../../src/api/generated/operations.ts';
import { collect, createClient } from '../../support/client.ts';
import { fileOf } from '../../support/library.ts';
import { scratchFolder } from '../../support/run-cli.ts';
import { createGate, eventually, startTestService } from '../../support/service.ts';

/** Runs the manual's configuration, with only its two addresses changed. */
async function startNginx(upstream: string) {
  const manual = await readFile('docs/configuration.md', 'utf8');
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const address = `127.0.0.1:${(probe.address() as AddressInfo).port}`;
  probe.close();
  const site = /```nginx\n(.*?)```/s
    .exec(manual)[1]
    .replace('8080', address)
    .replace('http://127.0.0.1:4000', upstream);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  const folder = await scratchFolder();
  await writeFile(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid pid; events {} http { access_log off; ${folders.join(' ')}\n${site} }`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  onTestFinished(() => void nginx.kill());
  const url = `http://${address}`;
  await eventually(async () => nginx.exitCode !== null || fetch(`${url}/healthz`).catch(() => false));
  return url;
}

test.runIf(spawnSync('nginx', ['-v']).status === 0)(
  "the manual's nginx carries uploads, refusals, file URLs and both kinds of subscription",
  async () => {
    const service = await startTestService({ FASCICLE_MAX_FILE_MB: '3' });
    onTestFinished(service.stop);
    const url = await startNginx(service.url);
    const admin = createClient(url, (await service.newProject()).headers.authorization.replace('Bearer ', ''));
    const book = (mb: number) =>
      fileOf(`<h1>One</h1><p>First.</p><h1>Two</h1><p>Second.</p><!--${'x'.repeat(mb * 2 ** 20)}-->`, 'a.html');

    const { id, fileUrl } = await admin.upload(book(2));
    expect(new URL(fileUrl).origin).toBe(url);
    expect((await (await fetch(fileUrl)).blob()).size).toBe(book(2).size);
    const path = `/references?${new URLSearchParams({ metadata: JSON.stringify({ a: '語'.repeat(16_000) }) })}`;
    const chunked = await admin.request(path, { method: 'POST', body: book(2).stream(), duplex: 'half' });
    expect(await chunked.json()).toMatchObject({ id, added: ['metadata.a'] });
    const refused = await admin.request('/references', { method: 'POST', body: book(30) });
    expect(await refused.json()).toMatchObject({ status: 413, detail: expect.stringContaining('3 MB') });

    // The run is held, so an event that arrives was passed on as it came.
    const gate = createGate();
    service.afterRender(gate.pass);
    const { id: runId } = await admin.split(id, { reviewPolicy: 'HOLD_NONE' });
    await gate.reachedBy(1);
    const streams = (['sse', 'ws'] as const).map((way) => admin.subscribe(IngestionProgressDocument, { runId }, way));
    for (const stream of streams) expect((await stream.next()).value).toMatchObject({ run: { state: 'RUNNING' } });
    gate.open();
    for (const stream of streams) expect((await collect(stream)).at(-1).run.state).toBe('SUCCEEDED');
  },
);
