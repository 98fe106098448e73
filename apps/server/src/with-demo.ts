// `pnpm online`: the server, and the demo pointed at it.
import { fileURLToPath } from 'node:url';
import { launchServer } from './launch';
import { requireNewNode } from './node-version';
import { readInteger } from './settings';

requireNewNode();
try {
  const demoPort = readInteger(process.env, 'DEMO_PORT', 5173, 1, 65_535);
  const server = await launchServer(process.env);
  void server.exited.then((code) => process.exit(code ?? 1));

  // Only the port, so that each page finds the server on the host that it came from.
  process.env.VITE_HILLOCK_SERVER = `:${new URL(server.url).port}`;
  const { createServer } = await import('vite');
  const demo = await createServer({
    root: fileURLToPath(new URL('../../demo', import.meta.url)),
    server: { host: process.env.HOST || '127.0.0.1', port: demoPort },
    clearScreen: false,
  });
  await demo.listen();
  // Vite's own listener would exit with an error code, before the server has stopped.
  process.removeAllListeners('SIGTERM');
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.stop());

  const { local = [], network = [] } = demo.resolvedUrls ?? {};
  for (const url of [...local, ...network]) console.log(`Play online at ${url}online/index.html`);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
