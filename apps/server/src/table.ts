// One room's game, with no sockets in it: who sits where, when a bot stands in, when a game starts.
import {
  ARENA_TICK_RATE,
  type Arena,
  type ArenaEvent,
  type ArenaInput,
  arenaSession,
  drainEvents,
  predictArenaInput,
} from '@hillock/arena';
import {
  type Authority,
  createAuthority,
  receiveFromClient,
  resetSeat,
  stepAuthority,
} from '@hillock/core/rollback';
import type { Roster } from './protocol';

export interface Table {
  readonly authority: Authority<Arena, ArenaInput, ArenaEvent>;
  readonly isPrivate: boolean;
  /** By seat. */
  readonly people: (Person | null)[];
  /** The last person to play each seat in the latest game. */
  names: (string | null)[];
  /** Ticks until the next game, while it is counting down. */
  countdown: number | null;
  /** Rises whenever the roster changes. */
  revision: number;
}

export interface Person {
  readonly name: string;
  away: boolean;
  ready: boolean;
  /** The tick on which they sat down or last sent inputs. */
  heardAt: number;
}

/** A hidden tab sends nothing, and neither does a connection that is about to fail. */
const AWAY_TICKS = 2 * ARENA_TICK_RATE;
const COUNTDOWN_TICKS = 15 * ARENA_TICK_RATE;

const IDLE = predictArenaInput(null);
const BOT = { ...IDLE, bot: true };
const START = { ...IDLE, jump: true };

export function createTable(arena: Arena, isPrivate: boolean): Table {
  return {
    authority: createAuthority({ ...arenaSession(arena), reliable: true }),
    isPrivate,
    people: arena.players.map(() => null),
    names: arena.players.map(() => null),
    countdown: null,
    revision: 0,
  };
}

/** Returns the seat. Its bot plays on until the person's first inputs arrive. */
export function sitDown(table: Table, name: string): number {
  const seat = chooseSeat(table, name);
  if (seat < 0) throw new RangeError('sitDown: every seat is taken');
  const heardAt = table.authority.tick;
  const person = { name: name || `Player ${seat + 1}`, away: true, ready: false, heardAt };
  table.people[seat] = person;
  if (table.authority.state.phase === 'playing') table.names[seat] = person.name;
  resetSeat(table.authority, seat);
  table.revision++;
  return seat;
}

export function standUp(table: Table, seat: number): void {
  table.people[seat] = null;
  table.revision++;
}

/** Throws a `FormatError`, and changes nothing, on bytes that no honest client sends. */
export function takeInputs(table: Table, seat: number, bytes: Uint8Array): void {
  const person = table.people[seat];
  if (!person) return;
  receiveFromClient(table.authority, seat, bytes);
  person.heardAt = table.authority.tick;
  mark(table, seat, 'away', false);
}

/** A vote for the next game. It means nothing during one. */
export function markReady(table: Table, seat: number): void {
  if (table.authority.state.phase !== 'playing') mark(table, seat, 'ready', true);
}

export function markAway(table: Table, seat: number): void {
  mark(table, seat, 'away', true);
}

export function stepTable(table: Table): void {
  const { authority, people } = table;
  const isPlaying = authority.state.phase === 'playing';
  for (const [seat, person] of people.entries()) {
    if (person && authority.tick - person.heardAt > AWAY_TICKS) markAway(table, seat);
    if (isPlaying) mark(table, seat, 'ready', false);
  }
  setCountdown(table, isPlaying ? null : nextCountdown(table));

  // Anyone's jump would start a game, so between games the server alone gives the inputs.
  const forPeople = isPlaying ? null : table.countdown === 0 ? START : IDLE;
  stepAuthority(
    authority,
    people.map((person) => (person && !person.away ? forPeople : BOT)),
  );
  if (drainEvents(authority.confirmed).some(({ event }) => event.type === 'started')) {
    table.names = people.map((person) => person?.name ?? null);
    table.revision++;
  }
}

export function describeTable(table: Table, seat: number): Roster {
  const { authority, isPrivate, people, names, countdown } = table;
  const { mode } = authority.state;
  return { mode, isPrivate, seat, startsIn: inSeconds(countdown), people, names };
}

/** Someone who comes back gets their score back, and a stranger takes it only as a last resort. */
function chooseSeat({ people, names }: Table, name: string): number {
  const free = [...people.keys()].filter((seat) => !people[seat]);
  const lastPlayedBy = (who: string | null) => free.find((seat) => names[seat] === who);
  return lastPlayedBy(name) ?? lastPlayedBy(null) ?? free[0] ?? -1;
}

/** Everyone must agree to skip the wait, and no one person can make it last. */
function nextCountdown({ authority, isPrivate, people, countdown }: Table): number | null {
  const here = people.filter((person) => person && !person.away);
  const ready = here.filter((person) => person?.ready).length;
  if (here.length === 0) return null;
  if (ready === here.length || (!isPrivate && authority.state.phase === 'menu')) return 0;
  if (countdown !== null) return Math.max(countdown - 1, 0);
  return !isPrivate || 2 * ready >= here.length ? COUNTDOWN_TICKS : null;
}

function setCountdown(table: Table, ticks: number | null): void {
  if (inSeconds(ticks) !== inSeconds(table.countdown)) table.revision++;
  table.countdown = ticks;
}

function inSeconds(ticks: number | null): number | null {
  return ticks === null ? null : Math.ceil(ticks / ARENA_TICK_RATE);
}

function mark(table: Table, seat: number, flag: 'away' | 'ready', value: boolean): void {
  const person = table.people[seat];
  if (!person || person[flag] === value) return;
  person[flag] = value;
  table.revision++;
}
