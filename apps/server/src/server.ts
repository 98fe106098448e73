import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { createGate } from './gate';
import { MODES } from './protocol';
import { joinCluster } from './redis';
import { ArenaRoom, type Venue } from './room';
import { createRoutes, type Health } from './routes';
import type { Settings } from './settings';

export interface GameServer {
  readonly url: string;
  /** Closes every room, after `drainSeconds` at most, and takes this process out of Redis. */
  stop(): Promise<void>;
}

/** An honest message is at most 256 ticks of inputs, a little over 2 kB. */
const MAX_MESSAGE_BYTES = 4096;
const REQUEST_TIMEOUT_MS = 5000;
const ROOM_PATH = /^(?:\/[\w-]+)+\/([\w-]+)\?sessionId=[\w-]+(?:&|$)/;

/** Colyseus keeps its state in its module, so a process can start one server. */
export async function startServer(settings: Settings): Promise<GameServer> {
  const venue: Venue = { settings, rooms: new Set(), ticks: 0, lateTicks: 0 };
  const cluster = settings.redisUrl ? await joinCluster(settings.redisUrl) : undefined;
  let phase: Health['status'] = 'starting';
  const getStatus = (): Health['status'] =>
    phase === 'ok' && cluster?.isConnected() === false ? 'no-redis' : phase;

  const http = createServer({
    headersTimeout: REQUEST_TIMEOUT_MS,
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionsCheckingInterval: 1000,
  });
  const gate = createGate(http, settings);
  const getHealth = (): Health => ({ status: getStatus(), ...measure(venue), ...gate.traffic() });
  http.on('request', createRoutes(gate, getStatus, getHealth));
  await once(http.listen(settings.port, settings.host), 'listening');

  // Not a literal, since the types of `ws` lack `closeTimeout`.
  const socketOptions = {
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    closeTimeout: 5000,
    // The transport would ping every socket in one go, while ticks wait. See `watchPulse`.
    pingInterval: 0,
    verifyClient: ({ req }: { req: IncomingMessage }) =>
      leadsToRoom(req.url) && gate.admitWebSocket(req),
  };
  const transport = new WebSocketTransport(socketOptions).attachToServer(http);

  const { address, port } = http.address() as AddressInfo;
  const ownAddress = `${isIPv6(address) ? `[${address}]` : address}:${port}`;
  await matchMaker.setup(
    cluster?.presence ?? new LocalPresence(),
    cluster?.driver ?? new LocalDriver(),
    settings.publicAddress ?? (cluster && ownAddress),
  );
  for (const mode of MODES) {
    // The fullest room first, so that people meet people.
    matchMaker.defineRoomType(mode, ArenaRoom, { venue }).sortBy({ clients: -1 });
  }
  await matchMaker.accept();
  phase = 'ok';

  return {
    url: `http://${ownAddress}`,
    async stop() {
      phase = 'stopping';
      await matchMaker.gracefullyShutdown();
      await matchMaker.driver.shutdown();
      transport.shutdown();
      const closed = once(http.close(), 'close');
      http.closeAllConnections();
      await closed;
    },
  };
}

function leadsToRoom(path = ''): boolean {
  return matchMaker.getLocalRoomById(ROOM_PATH.exec(path)?.[1] ?? '') instanceof ArenaRoom;
}

function measure({ rooms, ticks, lateTicks }: Venue): Omit<Health, 'status' | `bytes${string}`> {
  const { user, system } = process.cpuUsage();
  return {
    rooms: rooms.size,
    players: [...rooms].reduce((sum, room) => sum + room.clients.length, 0),
    ticks,
    lateTicks,
    cpuSeconds: (user + system) / 1e6,
    memoryBytes: process.memoryUsage.rss(),
  };
}
