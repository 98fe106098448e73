// One room's games, with no sockets in it: when a stand-in plays, and when the next game starts.
import { drainEvents } from '@hillock/core';
import { type Authority, createAuthority, stepAuthority } from '@hillock/core/rollback';
import { randomSeed } from '../../game';
import type { RosterMessage } from '../../protocol';
import type { Roster } from '../../session';
import type { HostedGame } from '../options';
import { createSeats, type Guest, mark, type Seats } from './seats';

export interface Table {
  readonly game: HostedGame;
  readonly isPrivate: boolean;
  readonly seats: Seats;
  /** The present game. While the room waits, it is one that is shown and never played. */
  current: Match;
  phase: Roster['phase'];
  nextMode: string;
  /** Ticks until the next game, while it is counting down. */
  countdown: number | null;
}

export interface Match {
  readonly number: number;
  readonly mode: string;
  readonly seed: number;
  readonly authority: Authority<unknown, unknown, unknown>;
  readonly idleInput: unknown;
}

/** A hidden tab sends nothing, and neither does a connection that is about to fail. */
const AWAY_SECONDS = 2;

export function createTable(game: HostedGame, mode: string, isPrivate: boolean): Table {
  const isWaiting = isPrivate && game.countdown !== null;
  return {
    game,
    isPrivate,
    seats: createSeats(game.seats),
    current: createMatch(game, mode, isWaiting ? 0 : 1),
    phase: isWaiting ? 'waiting' : 'playing',
    nextMode: mode,
    countdown: null,
  };
}

/** Plays a tick of the game, or of the wait for the next. */
export function stepTable(table: Table, now: number): void {
  const { game, seats, current } = table;
  for (const person of seats.people) {
    if (person && now - person.heardAt > AWAY_SECONDS) mark(seats, person, 'away', true);
  }
  if (table.phase !== 'playing') {
    setCountdown(table, nextCountdown(table));
    if (table.countdown === 0) startGame(table);
    return;
  }

  const { authority, idleInput } = current;
  const standIns = seats.people.map((person, seat) =>
    person && !person.away ? null : (game.standIn(authority.state, seat) ?? idleInput),
  );
  stepAuthority(authority, standIns);
  drainEvents(authority.confirmed);
  if (!game.isOver(authority.state)) return;
  table.phase = 'over';
  seats.revision++;
}

/** Notes that a guest is at their screen. */
export function hear({ seats, phase }: Table, guest: Guest, now: number): void {
  guest.heardAt = now;
  if (guest.seat === null) return;
  mark(seats, guest, 'away', false);
  if (phase !== 'playing' || seats.names[guest.seat] === guest.name) return;
  seats.names[guest.seat] = guest.name;
  seats.revision++;
}

/** A quick match stays in the mode under which people find it. */
export function chooseMode(table: Table, mode: string): void {
  const { game, seats, isPrivate } = table;
  if (!isPrivate || mode === table.nextMode || !game.modes.includes(mode)) return;
  table.nextMode = mode;
  table.countdown = null;
  for (const person of seats.people) if (person) person.ready = false;
  seats.revision++;
}

export function describeTable(table: Table, { seat }: Guest): RosterMessage {
  const { game, seats, phase, isPrivate, nextMode, countdown } = table;
  const { number, mode, seed } = table.current;
  const { people, names, watchers } = seats;
  const startsIn = inSeconds(table, countdown);
  return {
    rate: game.rate,
    seed,
    roster: {
      phase,
      game: number,
      mode,
      nextMode,
      isPrivate,
      seat,
      startsIn,
      people,
      names,
      watchers: watchers.size,
    },
  };
}

function createMatch(game: HostedGame, mode: string, number: number): Match {
  const seed = randomSeed();
  const { rate, checksumEvery } = game;
  const options = game.create({ mode, seats: game.seats, seed });
  const authority = createAuthority({ ...options, rate, checksumEvery, reliable: true });
  return { number, mode, seed, authority, idleInput: options.idleInput };
}

function startGame(table: Table): void {
  const { game, seats, current, nextMode } = table;
  table.current = createMatch(game, nextMode, current.number + 1);
  table.phase = 'playing';
  table.countdown = null;
  seats.names = seats.people.map((person) => person?.name ?? null);
  for (const person of seats.people) {
    if (person) Object.assign(person, { ready: false, wantsSeat: null });
  }
  seats.revision++;
}

/** Only all who have a seat, by being there and ready, can skip the wait. No one can make it last. */
function nextCountdown({ game, seats, isPrivate, countdown }: Table): number | null {
  const people = seats.people.filter((person) => person !== null);
  if (people.every(({ away }) => away)) return null;
  if (people.every(({ away, ready }) => ready && !away)) return 0;
  if (countdown !== null) return Math.max(countdown - 1, 0);
  const votes = people.filter(({ ready }) => ready).length;
  const isAgreed = !isPrivate || 2 * votes >= people.length;
  return isAgreed ? Math.ceil((game.countdown ?? 0) * game.rate) : null;
}

function setCountdown(table: Table, ticks: number | null): void {
  if (inSeconds(table, ticks) !== inSeconds(table, table.countdown)) table.seats.revision++;
  table.countdown = ticks;
}

function inSeconds({ game }: Table, ticks: number | null): number | null {
  return ticks === null ? null : Math.ceil(ticks / game.rate);
}
