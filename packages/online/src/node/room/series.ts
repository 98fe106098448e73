// One room's games, with no sockets in it: when a stand-in plays, and when the next game starts.
import { drainEvents } from '@hillock/core';
import { type Authority, createAuthority, stepAuthority } from '@hillock/core/rollback';
import { randomSeed } from '../../game';
import type { RosterMessage } from '../../protocol';
import type { Roster } from '../../session';
import type { HostedGame } from '../options';
import { createSeats, type Member, mark, type Seats } from './seats';

export interface Series {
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
  readonly authority: Authority;
  readonly idleInput: unknown;
}

/** A hidden tab sends nothing, and neither does a connection that is about to fail. */
const AWAY_SECONDS = 2;

export function createSeries(game: HostedGame, mode: string, isPrivate: boolean): Series {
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
export function stepSeries(series: Series, now: number): void {
  const { game, seats, current } = series;
  for (const person of seats.people) {
    if (person && now - person.activeAt > AWAY_SECONDS) mark(seats, person, 'away', true);
  }
  if (series.phase !== 'playing') {
    setCountdown(series, nextCountdown(series));
    if (series.countdown === 0) startGame(series);
    return;
  }

  const { authority, idleInput } = current;
  const standIns = seats.people.map((person, seat) =>
    person && !person.away ? null : (game.standIn(authority.state, seat) ?? idleInput),
  );
  stepAuthority(authority, standIns);
  drainEvents(authority.confirmed);
  if (!game.isOver(authority.state)) return;
  series.phase = 'over';
  seats.revision++;
}

/** Notes that a member is at their screen. */
export function markActive({ seats, phase }: Series, member: Member, now: number): void {
  member.activeAt = now;
  if (member.seat === null) return;
  mark(seats, member, 'away', false);
  if (phase !== 'playing' || seats.names[member.seat] === member.name) return;
  seats.names[member.seat] = member.name;
  seats.revision++;
}

/** A quick match stays in the mode under which people find it. */
export function chooseMode(series: Series, mode: string): void {
  const { game, seats, isPrivate } = series;
  if (!isPrivate || mode === series.nextMode || !game.modes.includes(mode)) return;
  series.nextMode = mode;
  series.countdown = null;
  for (const person of seats.people) if (person) person.ready = false;
  seats.revision++;
}

export function describeRoster(series: Series, { seat }: Member): RosterMessage {
  const { game, seats, phase, isPrivate, nextMode, countdown } = series;
  const { number, mode, seed } = series.current;
  const { people, names, watchers } = seats;
  const startsIn = inSeconds(series, countdown);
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

function startGame(series: Series): void {
  const { game, seats, current, nextMode } = series;
  series.current = createMatch(game, nextMode, current.number + 1);
  series.phase = 'playing';
  series.countdown = null;
  seats.names = seats.people.map((person) => person?.name ?? null);
  for (const person of seats.people) {
    if (person) Object.assign(person, { ready: false, wantsSeat: null });
  }
  seats.revision++;
}

/** Only all who have a seat, by being there and ready, can skip the wait. No one can make it last. */
function nextCountdown({ game, seats, isPrivate, countdown }: Series): number | null {
  const people = seats.people.filter((person) => person !== null);
  if (people.every(({ away }) => away)) return null;
  if (people.every(({ away, ready }) => ready && !away)) return 0;
  if (countdown !== null) return Math.max(countdown - 1, 0);
  const votes = people.filter(({ ready }) => ready).length;
  const isAgreed = !isPrivate || 2 * votes >= people.length;
  return isAgreed ? Math.ceil((game.countdown ?? 0) * game.rate) : null;
}

function setCountdown(series: Series, ticks: number | null): void {
  if (inSeconds(series, ticks) !== inSeconds(series, series.countdown)) series.seats.revision++;
  series.countdown = ticks;
}

function inSeconds({ game }: Series, ticks: number | null): number | null {
  return ticks === null ? null : Math.ceil(ticks / game.rate);
}
