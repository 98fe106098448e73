// Caps on what one address may open and ask for, and the count of bytes through the door.
import type { IncomingMessage, Server } from 'node:http';
import { isIPv6, type Socket } from 'node:net';
import { type Allowance, createAllowance, refill, spend } from './allowance';
import type { Settings } from './settings';

export interface Gate {
  admitRequest(request: IncomingMessage): boolean;
  admitWebSocket(request: IncomingMessage): boolean;
  traffic(): { bytesReceived: number; bytesSent: number };
}

interface Visitor {
  sockets: number;
  requests: Allowance;
}

/** Slow enough that one address cannot keep every room reserved. */
const REFILL_SECONDS = 32;
const FORGET_EVERY_MS = 10_000;

export function createGate(http: Server, settings: Settings): Gate {
  const { maxPerAddress, trustProxy } = settings;
  const visitors = new Map<string, Visitor>();
  const sockets = new Set<Socket>();
  const closed = { bytesReceived: 0, bytesSent: 0 };

  function visitorAt(address = ''): Visitor {
    const key = networkOf(address);
    const visitor = visitors.get(key) ?? {
      sockets: 0,
      requests: createAllowance(maxPerAddress / REFILL_SECONDS, maxPerAddress),
    };
    visitors.set(key, visitor);
    return visitor;
  }

  function senderOf({ headers, socket }: IncomingMessage): Visitor {
    // The proxy appends the last entry. The sender can write any before it.
    const forwarded = trustProxy && `${headers['x-forwarded-for'] ?? ''}`.split(',').at(-1)?.trim();
    return visitorAt(forwarded || socket.remoteAddress);
  }

  function hold(visitor: Visitor, socket: Socket): boolean {
    if (visitor.sockets >= maxPerAddress) return false;
    visitor.sockets++;
    socket.once('close', () => visitor.sockets--);
    return true;
  }

  http.maxConnections = settings.maxConnections;
  http.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => {
      sockets.delete(socket);
      addTraffic(closed, socket);
    });
    if (!trustProxy && !hold(visitorAt(socket.remoteAddress), socket)) socket.destroy();
  });
  setInterval(() => {
    for (const [key, { sockets, requests }] of visitors) {
      if (sockets === 0 && refill(requests) === requests.burst) visitors.delete(key);
    }
  }, FORGET_EVERY_MS).unref();

  return {
    admitRequest: (request) => spend(senderOf(request).requests),
    admitWebSocket: (request) => !trustProxy || hold(senderOf(request), request.socket),
    traffic: () => [...sockets].reduce(addTraffic, { ...closed }),
  };
}

/** One subscriber has a whole /64 of IPv6 addresses, so those count as one. */
export function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head, tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(':');
}

function addTraffic(total: ReturnType<Gate['traffic']>, socket: Socket): typeof total {
  total.bytesReceived += socket.bytesRead;
  total.bytesSent += socket.bytesWritten;
  return total;
}
