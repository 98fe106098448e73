import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { createLimiter, type Limiter } from './http/limiter';
import { createRoutes } from './http/routes';
import { type Matchmaker, startMatchmaker } from './matchmaker';
import type { Settings } from './options';
import { createSeatFinder } from './seat-finder';
import type { GameServer, Health, ServerState } from './server-state';

const REQUEST_TIMEOUT_MS = 5000;
/** How long a socket that is being closed has to answer. */
const CLOSE_TIMEOUT_MS = 2000;
const ROOM_PATH = /\/[\w-]+\/([\w-]+)\?sessionId=[\w-]+(?:&|$)/;

export async function startServer(settings: Settings): Promise<GameServer> {
  const server: ServerState = {
    settings,
    prefix: settings.redisUrl ? '' : `${randomUUID()}/`,
    rooms: new Map(),
    isStopping: false,
    ticks: 0,
    lateTicks: 0,
  };
  let matchmaker: Matchmaker | undefined;
  let closing: Promise<void> | undefined;

  function getStatus(): Health['status'] {
    if (!matchmaker) return 'starting';
    if (server.isStopping) return 'stopping';
    return matchmaker.isConnected() ? 'ok' : 'no-redis';
  }

  const http = createServer({
    headersTimeout: REQUEST_TIMEOUT_MS,
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionsCheckingInterval: 1000,
  });
  const limiter = createLimiter(http, settings);
  const health = (): Health => ({ status: getStatus(), ...measure(server), ...limiter.traffic() });
  const findSeat = createSeatFinder(server);
  http.on('request', createRoutes({ settings, limiter, findSeat, getStatus, health }));
  await once(http.listen(settings.port, settings.host), 'listening');

  const transport = acceptSockets(http, server, limiter);

  async function stopListening(): Promise<void> {
    transport.shutdown();
    const closed = once(http.close(), 'close');
    http.closeAllConnections();
    await closed;
  }

  async function close(): Promise<void> {
    server.isStopping = true;
    matchmaker?.withdraw();
    await Promise.all([...server.rooms.values()].map((room) => room.drain(settings.drainSeconds)));
    await Promise.all([matchmaker?.stop(), stopListening()]);
  }

  const { address, port } = http.address() as AddressInfo;
  const ownAddress = `${isIPv6(address) ? `[${address}]` : address}:${port}`;
  try {
    matchmaker = await startMatchmaker(server, ownAddress);
  } catch (error) {
    await stopListening();
    throw error;
  }
  return { url: `http://${ownAddress}`, health, close: () => (closing ??= close()) };
}

function acceptSockets(
  http: Server,
  { settings, rooms }: ServerState,
  limiter: Limiter,
): WebSocketTransport {
  // Not a literal, since the types of `ws` lack `closeTimeout`.
  const options = {
    noServer: true,
    maxPayload: Math.max(...settings.games.map((game) => game.maxMessageBytes)),
    closeTimeout: CLOSE_TIMEOUT_MS,
    // The transport would ping every socket in one go, while ticks wait. See `startHeartbeat`.
    pingInterval: 0,
    verifyClient: ({ req }: { req: IncomingMessage }) =>
      rooms.has(ROOM_PATH.exec(req.url ?? '')?.[1] ?? '') && limiter.admitWebSocket(req),
  };
  return new WebSocketTransport(options).attachToServer(http);
}

function measure(server: ServerState): Omit<Health, 'status' | `bytes${string}`> {
  const { rooms, ticks, lateTicks } = server;
  const { user, system } = process.cpuUsage();
  return {
    rooms: rooms.size,
    players: [...rooms.values()].reduce((sum, room) => sum + room.countConnections(), 0),
    ticks,
    lateTicks,
    cpuSeconds: (user + system) / 1e6,
    memoryBytes: process.memoryUsage.rss(),
  };
}
