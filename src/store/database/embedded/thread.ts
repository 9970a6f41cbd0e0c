import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { Bridge } from './bridge.ts';
import { openPglite } from './open-pglite.ts';

const bridge = new Bridge(await openPglite(workerData));

parentPort?.on('message', async (message: MessagePort | 'stop') => {
  if (message !== 'stop') return bridge.accept(message);
  await bridge.close();
  process.exit(0);
});
parentPort?.postMessage('ready');
