// Runs the server, as the environment sets it up.
import { requireNewNode } from './node-version';
import { readSettings } from './settings';

/** How long a shutdown may take beyond `DRAIN_SECONDS`. */
const GRACE_SECONDS = 10;

requireNewNode();
// Colyseus leaves some calls to Redis unawaited. One that fails must not end every game.
process.on('unhandledRejection', (error) => console.error(error));

try {
  const settings = readSettings(process.env);
  // Not imported above, so that an older Node gets as far as the message.
  const { startServer } = await import('./server');
  const server = await startServer(settings);

  let isStopping = false;
  const stop = async (): Promise<void> => {
    if (isStopping) return;
    isStopping = true;
    setTimeout(fail, (settings.drainSeconds + GRACE_SECONDS) * 1000, 'The shutdown timed out.');
    await server.stop();
    process.exit(0);
  };
  // `disconnect` comes when the process that launched this one has gone.
  for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, stop);
  if (process.send) process.send(server.url);
  else console.log(`Hosting arenas at ${server.url}`);
} catch (error) {
  fail(`The server cannot start. ${(error as Error).message}`);
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}
