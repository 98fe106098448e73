import { isFormatError } from '@hillock/core';
import {
  checkBoolean,
  checkInteger,
  checkKeys,
  checkString,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { checkGame, checkReplaySeconds, type OnlineGame } from '../game';
import { cleanName, isId, type SeatRequest } from '../protocol';
import type { EndReason } from '../reasons';
import type { Session } from '../session';
import { parseServerAddress } from './address';
import { type KeptSeat, keepSeat } from './kept-seat';
import { openLine, PASSING_TROUBLES } from './line';
import { createOnlineSession, MAX_INPUT_DELAY } from './session';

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
  const { signal, token, watch } = options;
  signal?.throwIfAborted();
  if (options.room && !isId(options.room)) throw createJoinError('no-such-room', server);

  const keeper = watch ? undefined : keepSeat(game.name, server);
  const wishes = listWishes(game.name, options.mode ?? game.modes[0], options, keeper?.found);
  const [{ secret }] = wishes;

  return new Promise((resolve, fail) => {
    let hasJoined = false;
    const cancel = (): void => {
      fail(signal?.reason);
      line.close('left');
    };
    signal?.addEventListener('abort', cancel);

    function receive(type: number, bytes: Uint8Array): void {
      online.received(type, bytes);
      if (hasJoined || !online.session) return;
      const { room, roster } = online.session;
      hasJoined = true;
      signal?.removeEventListener('abort', cancel);
      keeper?.hold({ room: room ?? '', secret, quickMode: roster.isPrivate ? null : roster.mode });
      resolve(online.session);
    }

    const line = openLine({ server, token }, wishes, {
      opened: (room) => online.opened(room),
      received(type, bytes) {
        try {
          receive(type, bytes);
        } catch (error) {
          if (isFormatError(error)) return line.close('other-version');
          fail(error);
          line.close('game-error');
          if (hasJoined) throw error;
        }
      },
      dropped: () => (hasJoined ? online.dropped() : line.close('unreachable')),
      closed(reason) {
        signal?.removeEventListener('abort', cancel);
        keeper?.release(PASSING_TROUBLES.includes(reason) || (!hasJoined && reason === 'left'));
        online.closed(reason);
        fail(createJoinError(reason, server));
      },
    });
    const online = createOnlineSession(game, line, options);
  });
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

/** What to ask for, in order. A page that is reloaded in a quick match first asks for its seat. */
function listWishes(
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
