import { readServerOptions, type ServerOptions } from './options';
import type { GameServer } from './server-state';

/** Colyseus 0.18 needs it. */
const OLDEST_NODE = 22;

/** Hosts rooms of `games`, and resolves once it takes players. A bad option or game rejects. */
export async function serveGames(options: ServerOptions): Promise<GameServer> {
  const settings = readServerOptions(options);
  if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) {
    throw new Error(
      `Online play needs Node ${OLDEST_NODE} or newer on the server, and this is ${process.version}.`,
    );
  }
  // Not imported above, so that an older Node gets as far as the message.
  const { startServer } = await import('./server');
  return startServer(settings);
}
