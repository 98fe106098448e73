import { isFormatError } from '@hillock/core';
import {
  checkBoolean,
  checkInteger,
  checkKeys,
  checkString,
  type Keys,
  MAX_INPUT_DELAY,
  reject,
} from '@hillock/core/internal';
import { type CheckedGame, checkGame, checkReplaySeconds, type OnlineGame } from '../game';
import { cleanName, isId, type SeatRequest } from '../protocol';
import type { EndReason } from '../reasons';
import type { Session } from '../session';
import { parseServerAddress } from './address';
import { close, isWorthRetrying, openConnection } from './connection';
import { type KeptSeat, keepSeat } from './kept-seat';
import { type RoomClient, receive } from './session';

/** Options of `joinGame`. */
export interface JoinOptions {
  /** Cut to one line of 16 characters. The default is `Player 1` and so on. */
  name?: string;
  /** A room's id, or `'new'` for a private room. With none, it is a quick match. */
  room?: string | null;
  /** Of a quick match or a new room. The default is the game's first. */
  mode?: string;
  /** Takes no seat. With no `room`, it watches a quick match. */
  watch?: boolean;
  /** Cancels the join, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** For the server's `authorize`. */
  token?: string;
  /** The seat belongs to this: 16 to 64 letters, digits, `-` or `_`. A page makes and keeps its own. */
  secret?: string;
  /** Ticks from reading an input to playing it, up to 30. The default is a thirtieth of a second. */
  inputDelay?: number;
  /** How much of the game `replay` keeps. The default is half an hour. */
  replaySeconds?: number;
}

/** What `joinGame` rejects with when it gets no seat. */
export interface JoinError extends Error {
  readonly name: 'JoinError';
  readonly reason: EndReason;
}

const KEYS: Keys<JoinOptions> = {
  name: true,
  room: true,
  mode: true,
  watch: true,
  signal: true,
  token: true,
  secret: true,
  inputDelay: true,
  replaySeconds: true,
};
const SHORTEST_SECRET = 16;

/** Joins a room on the server at `url`, and resolves once the game's state has arrived. */
export async function joinGame<State, Input, Event>(
  description: OnlineGame<State, Input, Event>,
  url: string | URL,
  options: JoinOptions = {},
): Promise<Session<State, Input, Event>> {
  const game = checkGame('joinGame', description);
  const server =
    parseServerAddress(url instanceof URL ? url.href : checkString('joinGame', 'url', url)) ??
    reject('joinGame', 'url', 'an address such as "https://play.example.com"', `${url}`, 'string');
  checkOptions('joinGame', options);
  options.signal?.throwIfAborted();
  if (options.room && !isId(options.room)) throw createJoinError('no-such-room', server);
  // A client only passes the game's values on, so it has no use for their types.
  return enterRoom(game, server, { ...options }) as Promise<Session<State, Input, Event>>;
}

/** Whether `error` is `joinGame`'s, with a `reason`. */
export function isJoinError(error: unknown): error is JoinError {
  return (error as Partial<JoinError> | null | undefined)?.name === 'JoinError';
}

function checkOptions(fn: string, options: JoinOptions): void {
  checkKeys(fn, 'options', options, KEYS, { roomid: 'room', spectate: 'watch' });
  const { name, room, mode, watch = false, signal, token, secret, inputDelay } = options;
  for (const [key, value] of Object.entries({ name, room: room ?? undefined, mode, token })) {
    if (value !== undefined) checkString(fn, key, value);
  }
  if (checkBoolean(fn, 'watch', watch) && room === 'new') {
    throw new RangeError(`${fn}: a new room has nobody to watch`);
  }
  if (signal !== undefined && typeof signal?.throwIfAborted !== 'function') {
    reject(fn, 'signal', 'an AbortSignal', signal, '');
  }
  if (secret !== undefined && !(isId(secret) && secret.length >= SHORTEST_SECRET)) {
    throw new RangeError(`${fn}: secret must be 16 to 64 letters, digits, "-" or "_"`);
  }
  if (inputDelay !== undefined) checkInteger(fn, 'inputDelay', inputDelay, 0, MAX_INPUT_DELAY);
  checkReplaySeconds(fn, options.replaySeconds);
}

function enterRoom(game: CheckedGame, server: string, options: JoinOptions): Promise<Session> {
  const { signal, token, watch } = options;
  const keeper = watch ? null : keepSeat(game.name, server);
  const requests = listRequests(game.name, options.mode ?? game.modes[0], options, keeper?.found);

  return new Promise((resolve, fail) => {
    function cancel(): void {
      fail(signal?.reason);
      close(connection, 'left');
    }
    function enter(session: Session): void {
      const { room, roster } = session;
      const quickMode = roster.isPrivate ? null : roster.mode;
      signal?.removeEventListener('abort', cancel);
      keeper?.hold({ room: room ?? '', secret: requests[0].secret, quickMode });
      resolve(session);
    }
    const connection = openConnection({ server, token }, requests, {
      received(type, bytes) {
        const hadJoined = client.joined !== null;
        try {
          receive(client, type, bytes);
          if (!hadJoined && client.joined) enter(client.joined.session);
        } catch (error) {
          if (isFormatError(error)) return close(connection, 'other-version');
          fail(error);
          close(connection, 'game-error');
          if (hadJoined) throw error;
        }
      },
      dropped() {
        client.latest = null;
        if (client.joined) client.joined.session.status = 'reconnecting';
        else close(connection, 'unreachable');
      },
      closed(reason) {
        signal?.removeEventListener('abort', cancel);
        const mayBeWaiting = isWorthRetrying(reason) || (!client.joined && reason === 'left');
        keeper?.release(mayBeWaiting);
        if (client.joined) Object.assign(client.joined.session, { status: 'closed', reason });
        else fail(createJoinError(reason, server));
      },
    });
    const client: RoomClient = { game, connection, options, latest: null, joined: null };
    signal?.addEventListener('abort', cancel);
  });
}

/** What to ask for, in order. A page that is reloaded in a quick match first asks for its seat. */
function listRequests(
  game: string,
  mode: string,
  { name = '', room, watch = false, secret }: JoinOptions,
  kept: KeptSeat | null | undefined,
): SeatRequest[] {
  const isReturning = kept && (room ? room === kept.room : mode === kept.quickMode);
  const who = {
    game,
    name: cleanName(name),
    watch,
    secret: secret ?? (isReturning ? kept.secret : createSecret()),
  };
  if (room === 'new') return [{ ...who, kind: 'private', mode }];
  if (room) return [{ ...who, kind: 'join', room }];
  const quick: SeatRequest = { ...who, kind: 'quick', mode };
  return isReturning ? [{ ...who, kind: 'join', room: kept.room }, quick] : [quick];
}

/** Not `randomUUID`, which a page served over plain HTTP lacks. */
function createSecret(): string {
  return crypto
    .getRandomValues(new Uint32Array(4))
    .reduce((text, word) => text + word.toString(16).padStart(8, '0'), '');
}

function createJoinError(reason: EndReason, server: string): JoinError {
  const hint = reason === 'bad-request' ? '. Does it host this game, in this mode?' : '';
  const error = new Error(`joinGame: no seat at ${server}: ${reason}${hint}`);
  return Object.assign(error, { name: 'JoinError' as const, reason });
}
