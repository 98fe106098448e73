// What the server and its clients agree on. A client asks for a seat over HTTP, and all that
// follows on its WebSocket is bytes.
import type { ArenaMode } from '@hillock/arena';
import { createFormatError, defineFormat, type Format } from '@hillock/core';

/** Raise it when a message or the game's step changes, so that older pages are told to reload. */
export const PROTOCOL_VERSION = 1;

/** `game` carries the messages of rollback both ways. `roster` comes down, and `ready` goes up. */
export const MESSAGE = { game: 0, roster: 1, ready: 2 } as const;

/** The WebSocket close code of each way that the server ends a connection. */
export const CLOSE_CODES = {
  'shut-down': 4001,
  'bad-message': 4100,
  'too-frequent': 4101,
  'too-slow': 4102,
  idle: 4103,
  'server-error': 4104,
} as const;
export type CloseReason = keyof typeof CLOSE_CODES;

export const MODES: readonly ArenaMode[] = ['hill', 'defuse'];
export const MAX_NAME_LENGTH = 16;
export const RECONNECT_SECONDS = 30;

export type SeatRequest =
  | { kind: 'quick' | 'private'; mode: ArenaMode; name: string }
  | { kind: 'join'; room: string; name: string }
  | { kind: 'return'; room: string; token: string };

export type SeatRefusal =
  | 'bad-request'
  | 'other-version'
  | 'too-many-requests'
  | 'no-such-room'
  | 'room-full'
  | 'server-full'
  | 'unavailable';

/** Who is in a room, as told to the client in `seat`. */
export interface Roster {
  mode: ArenaMode;
  isPrivate: boolean;
  seat: number;
  /** Seconds until the next game, once it is counting down. */
  startsIn: number | null;
  /** A bot plays each seat that is `null`, or whose person is `away`. */
  people: ({ name: string; away: boolean; ready: boolean } | null)[];
  /** Whose score each seat holds in this game or its results, even if they have left. */
  names: (string | null)[];
}

const NAME = { type: 'string', maxLength: 2 * MAX_NAME_LENGTH } as const;

export const rosterFormat: Pick<Format<Roster>, 'save' | 'load'> = defineFormat({
  tag: 'ROST',
  version: 1,
  name: 'Roster',
  fields: {
    mode: { oneOf: ['hill', 'defuse'] },
    isPrivate: 'bool',
    seat: 'u8',
    startsIn: { nullable: 'u8' },
    people: {
      list: { nullable: { fields: { name: NAME, away: 'bool', ready: 'bool' } } },
      maxLength: 8,
    },
    names: { list: { nullable: NAME }, maxLength: 8 },
  },
  check: ({ seat, people }) =>
    people.length >= 2 && people[seat] ? undefined : 'the seat is not among the people',
});

const ID = /^[\w-]{1,32}$/;

/** Reads a stranger's request for a seat, and keeps only the fields that it knows. */
export function readSeatRequest(text: string): SeatRequest {
  const { version, kind, mode, name, room, token } = parseObject(text);
  if (version !== PROTOCOL_VERSION) refuse('unsupported-version', 'another version');
  if (kind === 'return' && isId(room) && isId(token)) return { kind, room, token };
  if (typeof name !== 'string') refuse('invalid-value', 'no name');
  if (kind === 'join' && isId(room)) return { kind, room, name: cleanName(name) };
  const known = MODES.find((each) => each === mode);
  if ((kind === 'quick' || kind === 'private') && known) {
    return { kind, mode: known, name: cleanName(name) };
  }
  return refuse('invalid-value', 'an unknown kind, mode or room');
}

function isId(value: unknown): value is string {
  return typeof value === 'string' && ID.test(value);
}

/** One short line, without the characters that would reorder the text around it. */
export function cleanName(name: string): string {
  const line = name.replace(/(?!\s)[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '').replace(/\s+/g, ' ');
  return [...line.trim()].slice(0, MAX_NAME_LENGTH).join('').trim();
}

function parseObject(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return refuse('invalid-value', 'text that is not JSON');
  }
}

function refuse(code: string, what: string): never {
  throw createFormatError(code, `readSeatRequest: the request has ${what}`, { offset: 0 });
}
