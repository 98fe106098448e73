// Caps on what one address may open and ask for, and the count of bytes in and out.
import type { IncomingMessage, Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Settings } from '../options';
import type { Health } from '../server-state';
import { createTokenBucket, refill, type TokenBucket, takeToken } from '../token-bucket';
import { addressOf, networkOf } from './address';

export interface Limiter {
  admitRequest(request: IncomingMessage): boolean;
  admitWebSocket(request: IncomingMessage): boolean;
  traffic(): Traffic;
}

type Traffic = Pick<Health, 'bytesReceived' | 'bytesSent'>;

interface Usage {
  sockets: number;
  requests: TokenBucket;
}

/** Slow enough that one address cannot keep every room reserved. */
const REFILL_SECONDS = 32;
const FORGET_EVERY_MS = 10_000;

export function createLimiter(http: Server, { limits, trustProxy }: Settings): Limiter {
  const { maxPerAddress, maxConnections } = limits;
  const usages = new Map<string, Usage>();
  const sockets = new Set<Socket>();
  const closed: Traffic = { bytesReceived: 0, bytesSent: 0 };

  function usageAt(address: string | undefined): Usage {
    const key = networkOf(address);
    const usage = usages.get(key) ?? {
      sockets: 0,
      requests: createTokenBucket(maxPerAddress / REFILL_SECONDS, maxPerAddress),
    };
    usages.set(key, usage);
    return usage;
  }

  function hold(usage: Usage, socket: Socket): boolean {
    if (usage.sockets >= maxPerAddress) return false;
    usage.sockets++;
    socket.once('close', () => usage.sockets--);
    return true;
  }

  function forgetIdleAddresses(): void {
    for (const [key, { sockets, requests }] of usages) {
      if (sockets === 0 && refill(requests) === requests.burst) usages.delete(key);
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
    if (trustProxy === 0 && !hold(usageAt(socket.remoteAddress), socket)) socket.destroy();
  });
  const timer = setInterval(forgetIdleAddresses, FORGET_EVERY_MS).unref();
  http.once('close', () => clearInterval(timer));

  const usageOf = (request: IncomingMessage): Usage => usageAt(addressOf(request, trustProxy));
  return {
    admitRequest: (request) => takeToken(usageOf(request).requests),
    admitWebSocket: (request) => trustProxy === 0 || hold(usageOf(request), request.socket),
    traffic: () => [...sockets].reduce(addTraffic, { ...closed }),
  };
}

function addTraffic(total: Traffic, socket: Socket): Traffic {
  total.bytesReceived += socket.bytesRead;
  total.bytesSent += socket.bytesWritten;
  return total;
}
