// The two HTTP routes. They stand in for Colyseus's own, which read a body of any size and pass a
// stranger's options on to the room.
import type { IncomingMessage, RequestListener } from 'node:http';
import { unescape as decodePercents } from 'node:querystring';
import { cleanName, type SeatAnswer, type SeatRequest } from '../../protocol';
import type { SeatRefusal } from '../../reasons';
import type { SeatFinder } from '../matchmaking';
import type { Applicant, Settings } from '../options';
import type { Health } from '../venue';
import { addressOf, networkOf } from './address';
import type { Gate } from './gate';
import { readSeatRequest } from './request';

export interface Door {
  readonly settings: Settings;
  readonly gate: Gate;
  readonly findSeat: SeatFinder;
  getStatus(): Health['status'];
  health(): Health;
}

type Answer = [status: number, body: object];

const MAX_REQUEST_BYTES = 1024;
const HEADERS = {
  'content-type': 'application/json',
  'cache-control': 'no-store',
  // No page can send a cookie along under this rule, so a page from anywhere may ask.
  'access-control-allow-origin': '*',
  'access-control-allow-headers': 'authorization',
  // An idle connection would count against its address.
  connection: 'close',
};

export function createRoutes(door: Door): RequestListener {
  return async (request, response) => {
    const [status, body] = await route(door, request).catch((error) => {
      if (request.complete) console.error('A request for a seat failed:', error);
      return refusal(503, 'unavailable');
    });
    response.writeHead(status, HEADERS).end(JSON.stringify(body));
  };
}

async function route(door: Door, request: IncomingMessage): Promise<Answer> {
  const path = `${request.method} ${request.url?.split('?')[0]}`;
  if (path === 'GET /health') return [door.getStatus() === 'ok' ? 200 : 503, door.health()];
  if (path === 'OPTIONS /seat') return [200, {}];
  return path === 'POST /seat' ? askForSeat(door, request) : refusal(404, 'bad-request');
}

async function askForSeat(door: Door, request: IncomingMessage): Promise<Answer> {
  const { games, trustProxy, authorize } = door.settings;
  if (!door.gate.admitRequest(request)) return refusal(429, 'too-many-requests');
  if (!(Number(request.headers['content-length']) <= MAX_REQUEST_BYTES)) {
    return refusal(413, 'bad-request');
  }
  const address = addressOf(request, trustProxy);
  const wish = readSeatRequest(Buffer.concat(await request.toArray()).toString(), games);
  if (typeof wish === 'string') return refusal(400, wish);

  // A room that is draining takes back its own people, and no others.
  const status = door.getStatus();
  if (status !== 'ok' && !(status === 'stopping' && wish.kind === 'join')) {
    return refusal(503, 'unavailable');
  }
  const verdict = authorize ? await authorize(describeApplicant(wish, request, address)) : true;
  if (!verdict) return refusal(403, 'unauthorized');
  const isRenamed = typeof verdict === 'object' && typeof verdict.name === 'string';
  const name = isRenamed ? cleanName(verdict.name) : wish.name;
  return [200, await door.findSeat({ ...wish, name }, networkOf(address))];
}

function describeApplicant(
  wish: SeatRequest,
  { headers }: IncomingMessage,
  address: string,
): Applicant {
  const { game, name, watch } = wish;
  const bearer = /^Bearer (.*)/.exec(headers.authorization ?? '')?.[1];
  const token = bearer === undefined ? undefined : decodePercents(bearer);
  const place =
    wish.kind === 'join'
      ? { room: wish.room, mode: null }
      : { room: wish.kind === 'private' ? 'new' : null, mode: wish.mode };
  return { game, name, watch, token, address, headers, ...place };
}

function refusal(status: number, reason: SeatRefusal): [number, SeatAnswer] {
  return [status, { ok: false, reason }];
}
