import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { createGate } from './door/gate';
import { createRoutes } from './door/routes';
import { type Matchmaker, newRoomPrefix, startMatchmaker } from './matchmaker';
import { createSeatFinder } from './matchmaking';
import type { Settings } from './options';
import type { GameServer, Health, Venue } from './venue';

const REQUEST_TIMEOUT_MS = 5000;
/** How long a socket that is being closed has to answer. */
const CLOSE_TIMEOUT_MS = 2000;
const ROOM_PATH = /\/[\w-]+\/([\w-]+)\?sessionId=[\w-]+(?:&|$)/;

export async function startServer(settings: Settings): Promise<GameServer> {
  const venue: Venue = {
    settings,
    prefix: newRoomPrefix(settings),
    rooms: new Map(),
    isStopping: false,
    ticks: 0,
    lateTicks: 0,
  };
  let matchmaker: Matchmaker | undefined;
  let closing: Promise<void> | undefined;

  function getStatus(): Health['status'] {
    if (!matchmaker) return 'starting';
    if (venue.isStopping) return 'stopping';
    return matchmaker.isConnected() ? 'ok' : 'no-redis';
  }

  const http = createServer({
    headersTimeout: REQUEST_TIMEOUT_MS,
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionsCheckingInterval: 1000,
  });
  const gate = createGate(http, settings);
  const health = (): Health => ({ status: getStatus(), ...measure(venue), ...gate.traffic() });
  const findSeat = createSeatFinder(venue);
  http.on('request', createRoutes({ settings, gate, findSeat, getStatus, health }));
  await once(http.listen(settings.port, settings.host), 'listening');

  // Not a literal, since the types of `ws` lack `closeTimeout`.
  const socketOptions = {
    noServer: true,
    maxPayload: Math.max(...settings.games.map((game) => game.maxMessageBytes)),
    closeTimeout: CLOSE_TIMEOUT_MS,
    // The transport would ping every socket in one go, while ticks wait. See `watchPulse`.
    pingInterval: 0,
    verifyClient: ({ req }: { req: IncomingMessage }) =>
      venue.rooms.has(ROOM_PATH.exec(req.url ?? '')?.[1] ?? '') && gate.admitWebSocket(req),
  };
  const transport = new WebSocketTransport(socketOptions).attachToServer(http);

  async function stopListening(): Promise<void> {
    transport.shutdown();
    const closed = once(http.close(), 'close');
    http.closeAllConnections();
    await closed;
  }

  async function close(): Promise<void> {
    venue.isStopping = true;
    matchmaker?.withdraw();
    await Promise.all([...venue.rooms.values()].map((room) => room.drain(settings.drainSeconds)));
    await Promise.all([matchmaker?.stop(), stopListening()]);
  }

  const { address, port } = http.address() as AddressInfo;
  const ownAddress = `${isIPv6(address) ? `[${address}]` : address}:${port}`;
  try {
    matchmaker = await startMatchmaker(venue, ownAddress);
  } catch (error) {
    await stopListening();
    throw error;
  }
  return { url: `http://${ownAddress}`, health, close: () => (closing ??= close()) };
}

function measure({ rooms, ticks, lateTicks }: Venue): Omit<Health, 'status' | `bytes${string}`> {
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
