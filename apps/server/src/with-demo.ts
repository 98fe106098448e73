// `pnpm online`: the server in a process of its own, and the demo pointed at it.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { readVariables } from './settings';

const server = fork(new URL('main.ts', import.meta.url));
server.once('exit', (code) => process.exit(code ?? 1));
const [url] = await once(server, 'message');
const { HOST = '127.0.0.1', DEMO_PORT = 5173 } = readVariables(process.env);

// Only the port, so that each page finds the server on the host that it came from.
process.env.VITE_HILLOCK_SERVER = `:${new URL(url).port}`;
const { createServer } = await import('vite');
const demo = await createServer({
  root: fileURLToPath(new URL('../../demo', import.meta.url)),
  server: { host: HOST, port: DEMO_PORT },
  clearScreen: false,
});
await demo.listen();
// Vite's own listener would exit with an error code, before the server has stopped.
process.removeAllListeners('SIGTERM');
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.kill());

const { local = [], network = [] } = demo.resolvedUrls ?? {};
for (const page of [...local, ...network]) console.log(`Play online at ${page}online/index.html`);
