// Caps on what one address may open and ask for, and the count of bytes through the door.
import type { IncomingMessage, Server } from 'node:http';
import type { Socket } from 'node:net';
import { type Allowance, createAllowance, refill, spend } from '../allowance';
import type { Settings } from '../options';
import { addressOf, networkOf } from './address';

export interface Gate {
  admitRequest(request: IncomingMessage): boolean;
  admitWebSocket(request: IncomingMessage): boolean;
  traffic(): Traffic;
}

interface Traffic {
  bytesReceived: number;
  bytesSent: number;
}

interface Visitor {
  sockets: number;
  requests: Allowance;
}

/** Slow enough that one address cannot keep every room reserved. */
const REFILL_SECONDS = 32;
const FORGET_EVERY_MS = 10_000;

export function createGate(http: Server, { limits, trustProxy }: Settings): Gate {
  const { maxPerAddress, maxConnections } = limits;
  const visitors = new Map<string, Visitor>();
  const sockets = new Set<Socket>();
  const closed: Traffic = { bytesReceived: 0, bytesSent: 0 };

  function visitorAt(address: string | undefined): Visitor {
    const key = networkOf(address);
    const visitor = visitors.get(key) ?? {
      sockets: 0,
      requests: createAllowance(maxPerAddress / REFILL_SECONDS, maxPerAddress),
    };
    visitors.set(key, visitor);
    return visitor;
  }

  function hold(visitor: Visitor, socket: Socket): boolean {
    if (visitor.sockets >= maxPerAddress) return false;
    visitor.sockets++;
    socket.once('close', () => visitor.sockets--);
    return true;
  }

  function forgetIdleVisitors(): void {
    for (const [key, { sockets, requests }] of visitors) {
      if (sockets === 0 && refill(requests) === requests.burst) visitors.delete(key);
    }
  }

  http.maxConnections = maxConnections;
  http.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => {
      sockets.delete(socket);
      addTraffic(closed, socket);
    });
    // Behind a proxy, whose a socket is shows only in its request.
    if (trustProxy === 0 && !hold(visitorAt(socket.remoteAddress), socket)) socket.destroy();
  });
  const timer = setInterval(forgetIdleVisitors, FORGET_EVERY_MS).unref();
  http.once('close', () => clearInterval(timer));

  const senderOf = (request: IncomingMessage): Visitor => visitorAt(addressOf(request, trustProxy));
  return {
    admitRequest: (request) => spend(senderOf(request).requests),
    admitWebSocket: (request) => trustProxy === 0 || hold(senderOf(request), request.socket),
    traffic: () => [...sockets].reduce(addTraffic, { ...closed }),
  };
}

function addTraffic(total: Traffic, socket: Socket): Traffic {
  total.bytesReceived += socket.bytesRead;
  total.bytesSent += socket.bytesWritten;
  return total;
}
