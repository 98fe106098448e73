// The two HTTP routes. They stand in for Colyseus's own, which read a body of any size and pass a
// stranger's options on to the room.
import type { IncomingMessage, RequestListener } from 'node:http';
import { unescape as decodePercents } from 'node:querystring';
import { checkString } from '@hillock/core/internal';
import { cleanName, type SeatAnswer, type SeatRequest } from '../../protocol';
import type { SeatRefusal } from '../../reasons';
import type { Applicant, Settings } from '../options';
import type { SeatFinder } from '../seat-finder';
import type { Health } from '../server-state';
import { addressOf, networkOf } from './address';
import type { Limiter } from './limiter';
import { readSeatRequest } from './request';

export interface RouteContext {
  readonly settings: Settings;
  readonly limiter: Limiter;
  readonly findSeat: SeatFinder;
  getStatus(): Health['status'];
  health(): Health;
}

type Answer = [status: number, body: SeatAnswer | Health | Record<string, never>];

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

export function createRoutes(context: RouteContext): RequestListener {
  return async (request, response) => {
    const [status, body] = await route(context, request).catch((error) => {
      if (request.complete) console.error('A request for a seat failed:', error);
      return refusal(503, 'unavailable');
    });
    response.writeHead(status, HEADERS).end(JSON.stringify(body));
  };
}

async function route(context: RouteContext, request: IncomingMessage): Promise<Answer> {
  const path = `${request.method} ${request.url?.split('?')[0]}`;
  if (path === 'GET /health') return [context.getStatus() === 'ok' ? 200 : 503, context.health()];
  if (path === 'OPTIONS /seat') return [200, {}];
  return path === 'POST /seat' ? askForSeat(context, request) : refusal(404, 'bad-request');
}

async function askForSeat(context: RouteContext, request: IncomingMessage): Promise<Answer> {
  const { games, trustProxy, authorize } = context.settings;
  if (!context.limiter.admitRequest(request)) return refusal(429, 'too-many-requests');
  if (!(Number(request.headers['content-length']) <= MAX_REQUEST_BYTES)) {
    return refusal(413, 'bad-request');
  }
  const address = addressOf(request, trustProxy);
  const wanted = readSeatRequest(Buffer.concat(await request.toArray()).toString(), games);
  if (typeof wanted === 'string') return refusal(400, wanted);

  // A room that is draining takes back its own people, and no others.
  const status = context.getStatus();
  if (status !== 'ok' && !(status === 'stopping' && wanted.kind === 'join')) {
    return refusal(503, 'unavailable');
  }
  const verdict = authorize ? await authorize(describeApplicant(wanted, request, address)) : true;
  if (!verdict) return refusal(403, 'unauthorized');
  // Any other verdict, such as `{ ok: false }`, is a mistake, and must not let anyone in.
  const name =
    verdict === true ? wanted.name : checkString('authorize', "its verdict's name", verdict.name);
  const found = await context.findSeat({ ...wanted, name: cleanName(name) }, networkOf(address));
  const modes = games.find((game) => game.name === wanted.game)?.modes ?? [];
  return [200, found.ok ? { ...found, modes } : found];
}

function describeApplicant(
  wanted: SeatRequest,
  { headers }: IncomingMessage,
  address: string,
): Applicant {
  const { game, name, watch } = wanted;
  const bearer = /^Bearer (.*)/.exec(headers.authorization ?? '')?.[1];
  const token = bearer === undefined ? undefined : decodePercents(bearer);
  const place =
    wanted.kind === 'join'
      ? { room: wanted.room, mode: null }
      : { room: wanted.kind === 'private' ? 'new' : null, mode: wanted.mode };
  return { game, name, watch, token, address, headers, ...place };
}

function refusal(status: number, reason: SeatRefusal): Answer {
  return [status, { ok: false, reason }];
}
