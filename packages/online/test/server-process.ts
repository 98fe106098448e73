// Runs servers for a test, on a Node that can. It takes calls over IPC.
import { matchMaker } from '@colyseus/core';
import { serveGames } from '@hillock/online/node';
import { duel, heavy, patientDuel, tally } from './games';

const servers = new Map();

function authorize({ token, name }) {
  if (token === 'crash') throw new Error('the accounts are down');
  if (token === 'odd') return { ok: false };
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
    const socket = matchMaker.getLocalRoomById(roomId).clients.at(-1).ref;
    Object.defineProperty(socket, 'bufferedAmount', { value: 300_000 });
  },
  /** Makes the heartbeats of those who join a room from now on five times as quick. */
  async hurry(roomId) {
    const room = matchMaker.getLocalRoomById(roomId);
    const [onJoin, { setInterval }] = [room.onJoin.bind(room), globalThis];
    room.onJoin = (client) => {
      globalThis.setInterval = (run, ms) => setInterval(run, ms / 5);
      try {
        onJoin(client);
      } finally {
        globalThis.setInterval = setInterval;
      }
    };
  },
};

process.on('message', ([id, name, argument]) =>
  calls[name](argument).then(
    (value) => process.send({ id, value }),
    (error) => process.send({ id, error: error.message }),
  ),
);
