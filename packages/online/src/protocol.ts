// What a server and its clients agree on. A client asks for a seat over HTTP, and all that follows
// on its WebSocket is bytes.
import { defineFormat } from '@hillock/core';
import { MAX_LABEL_LENGTH, MAX_RATE, MAX_SEATS } from './game';
import type { SeatRefusal } from './reasons';

/** Of the request for a seat. Each message on the socket has a version of its own. */
export const REQUEST_VERSION = 1;

/** The most characters in a person's name. */
export const MAX_NAME_LENGTH = 16;

/** How long after a drop a client keeps trying, and so how long an empty room waits for it. */
export const RETURN_SECONDS = 65;

/** The types of message. `game` carries those of rollback both ways, `roster` comes down, and the rest go up. */
export const MESSAGE = {
  game: 0,
  roster: 1,
  ready: 2,
  /** One byte: the seat that is wanted. */
  seat: 3,
  /** The mode's name, as UTF-8. */
  mode: 4,
  /** One byte: the game's number, modulo 256. The inputs that follow it are for that game. */
  started: 5,
} as const;

export type SeatRequest = {
  game: string;
  name: string;
  /** Whoever knows it has the seat. */
  secret: string;
  watch: boolean;
} & ({ kind: 'quick' | 'private'; mode: string } | { kind: 'join'; room: string });

/** The server's word that a socket will be let into a room. */
export interface Reservation {
  name: string;
  roomId: string;
  sessionId: string;
}

/** With a seat come the modes that the server hosts, which a client's description need not know. */
export type SeatAnswer =
  | { ok: true; reservation: Reservation; modes: readonly string[] }
  | { ok: false; reason: SeatRefusal };

/** A character may take two code units. */
const NAME = { type: 'string', maxLength: 32 } as const;
const MODE = { type: 'string', maxLength: MAX_LABEL_LENGTH } as const;
const SEAT = { nullable: 'u8' } as const;

export const rosterFormat = /* @__PURE__ */ defineFormat({
  tag: 'ROST',
  version: 2,
  name: 'Roster',
  fields: {
    rate: { type: 'f64', min: 1, max: MAX_RATE },
    seed: 'u32',
    roster: {
      fields: {
        phase: { oneOf: ['waiting', 'playing', 'over'] },
        game: 'u32',
        mode: MODE,
        nextMode: MODE,
        isPrivate: 'bool',
        seat: SEAT,
        startsIn: { nullable: 'u16' },
        people: {
          list: {
            nullable: { fields: { name: NAME, away: 'bool', ready: 'bool', wantsSeat: SEAT } },
          },
          minLength: 1,
          maxLength: MAX_SEATS,
        },
        names: { list: { nullable: NAME }, maxLength: MAX_SEATS },
        watchers: 'u32',
      },
    },
  },
  check: ({ roster: { seat, people } }) =>
    seat !== null && !people[seat] && 'the seat is not among the people',
});

export type RosterMessage = ReturnType<typeof rosterFormat.load>;

/** One short line, without the characters that would reorder the text around it. */
export function cleanName(name: string): string {
  const line = name.replace(/(?!\s)[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '').replace(/\s+/g, ' ');
  return [...line.trim()].slice(0, MAX_NAME_LENGTH).join('').trim();
}

/** Room ids and secrets. */
export function isId(value: unknown): value is string {
  return typeof value === 'string' && /^[\w-]{1,64}$/.test(value);
}
