// Runs servers for a test, on a Node that can. It takes calls over IPC.
import { serveGames } from '@hillock/online/node';
import { duel, heavy, patientDuel, tally } from './games';

const servers = new Map();

function authorize({ token, name }) {
  if (token === 'crash') throw new Error('the accounts are down');
  return token === 'løgin' ? { name: `Dr ${name}` } : token === 'guest';
}

const calls = {
  async serve({ isGuarded, ...options }) {
    const games = [tally, duel, patientDuel, heavy];
    const server = await serveGames({
      games,
      authorize: isGuarded ? authorize : undefined,
      ...options,
    });
    servers.set(server.url, server);
    return server.url;
  },
  close: (url) => servers.get(url).close(),
  /** As if the system's buffers for the newest socket were full, until the server gives up on it. */
  async clog(roomId) {
    const { matchMaker } = await import('@colyseus/core');
    const socket = matchMaker.getLocalRoomById(roomId).clients.at(-1).ref;
    Object.defineProperty(socket, 'bufferedAmount', { value: 300_000 });
  },
};

process.on('message', ([id, name, argument]) =>
  calls[name](argument).then(
    (value) => process.send({ id, value }),
    (error) => process.send({ id, error: error.message }),
  ),
);
