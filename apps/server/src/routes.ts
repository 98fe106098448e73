// The two HTTP routes. They stand in for Colyseus's own, which read a body of any size and pass a
// stranger's options on to the room.
import type { IncomingMessage, RequestListener } from 'node:http';
import { isFormatError } from '@hillock/core';
import type { Gate } from './gate';
import { findSeat, type SeatAnswer } from './matchmaking';
import { readSeatRequest, type SeatRefusal } from './protocol';
import type { TickCounts } from './ticker';

/** The answer of `GET /health`. Counts run from the start of the process. */
export interface Health extends TickCounts {
  status: 'ok' | 'starting' | 'stopping' | 'no-redis';
  rooms: number;
  players: number;
  bytesReceived: number;
  bytesSent: number;
  cpuSeconds: number;
  memoryBytes: number;
}

type Answer = [status: number, body: object];

const MAX_REQUEST_BYTES = 1024;
const HEADERS = {
  'content-type': 'application/json',
  'cache-control': 'no-store',
  // Nothing here reads a cookie, so a page from anywhere may ask.
  'access-control-allow-origin': '*',
  // An idle connection would count against its address.
  connection: 'close',
};

export function createRoutes(
  gate: Gate,
  getStatus: () => Health['status'],
  getHealth: () => Health,
): RequestListener {
  async function answer(request: IncomingMessage): Promise<Answer> {
    const route = `${request.method} ${request.url?.split('?')[0]}`;
    if (route === 'GET /health') return [getStatus() === 'ok' ? 200 : 503, getHealth()];
    if (route !== 'POST /seat') return refusal(404, 'bad-request');
    if (!gate.admitRequest(request)) return refusal(429, 'too-many-requests');
    if (!(Number(request.headers['content-length']) <= MAX_REQUEST_BYTES)) {
      return refusal(413, 'bad-request');
    }
    try {
      const wish = readSeatRequest(Buffer.concat(await request.toArray()).toString());
      const status = getStatus();
      const isOpen = status === 'ok' || (status === 'stopping' && wish.kind === 'return');
      return isOpen ? [200, await findSeat(wish)] : refusal(503, 'unavailable');
    } catch (error) {
      const isOutdated = isFormatError(error) && error.code === 'unsupported-version';
      return refusal(400, isOutdated ? 'other-version' : 'bad-request');
    }
  }

  return async (request, response) => {
    const [status, body] = await answer(request);
    response.writeHead(status, HEADERS).end(JSON.stringify(body));
  };
}

function refusal(status: number, reason: SeatRefusal): [number, SeatAnswer] {
  return [status, { ok: false, reason }];
}
