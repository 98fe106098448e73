import { advanceClock, createClock, emit } from '@hillock/core';
import {
  checkInteger,
  checkKeys,
  checkList,
  checkOneOf,
  checkString,
  emitTick,
  type Keys,
  type Writable,
} from '@hillock/core/internal';
import { recordTick, type SessionOptions } from '@hillock/core/rollback';
import {
  type CheckedGame,
  checkGame,
  checkReplaySeconds,
  createRecording,
  MAX_SEATS,
  type OnlineGame,
  randomSeed,
} from './game';
import { createSession, type Roster, readList, type Session } from './session';

/** Options of `playLocally`. */
export interface LocalOptions {
  /** How many play at this screen, in the first seats. Stand-ins take the rest. The default is 1. */
  people?: number;
  /** The people's names. The default is `Player 1` and so on. */
  names?: readonly (string | null)[];
  /** In place of the game's own number. */
  seats?: number;
  mode?: string;
  /** Of the first game; each later one adds 1. The default is random. */
  seed?: number;
  /** How much of the game `replay` keeps. The default is half an hour. */
  replaySeconds?: number;
}

const KEYS: Keys<LocalOptions> = {
  people: true,
  names: true,
  seats: true,
  mode: true,
  seed: true,
  replaySeconds: true,
};

/** Starts a game at this screen, with no server. To pause it, leave out `advance`. */
export function playLocally<State, Input, Event>(
  description: OnlineGame<State, Input, Event>,
  options: LocalOptions = {},
): Session<State, Input, Event> {
  const game = checkGame('playLocally', description);
  const { people, names, seats, mode, seed } = readOptions('playLocally', game, options);
  const { replaySeconds } = options;
  // Half a second of steps a frame, so that a slow machine still plays at full speed.
  const clock = createClock({ rate: game.rate, maxSteps: Math.max(Math.ceil(game.rate / 2), 8) });
  let created = game.create({ mode, seats, seed });
  const replay = createRecording(created, game.rate, replaySeconds);
  const isIn = (phase: Roster['phase']): boolean =>
    session.status === 'open' && session.roster.phase === phase;

  const session: Writable<Session<State, Input, Event>> = {
    ...createSession(created.game.state, replay, localRoster(mode, names)),
    locals: Array.from({ length: people }, (_, seat) => seat),
    advance(elapsed, readInputs) {
      for (let steps = advanceClock(clock, elapsed); steps > 0 && isIn('playing'); steps--) {
        step(session, game, created, people > 0 ? readList(readInputs) : []);
      }
      session.alpha = isIn('playing') ? clock.alpha : 1;
    },
    ready() {
      if (!isIn('over')) return;
      const { nextMode, game: played } = session.roster;
      created = game.create({ mode: nextMode, seats, seed: seed + played });
      session.state = session.confirmedState = created.game.state;
      session.tick = 0;
      session.replay = createRecording(created, game.rate, replaySeconds);
      session.roster = { ...session.roster, phase: 'playing', game: played + 1, mode: nextMode };
      emit(session, { type: 'started' });
    },
    setMode(nextMode) {
      checkOneOf('setMode', 'mode', nextMode, game.modes);
      if (isIn('over')) session.roster = { ...session.roster, nextMode };
    },
    leave() {
      Object.assign(session, { status: 'closed', reason: 'left' });
    },
  };
  emit(session, { type: 'started' });
  return session;
}

/** The roster of a game that has just begun at this screen. */
export function localRoster(mode: string, names: readonly (string | null)[]): Roster {
  return {
    phase: 'playing',
    game: 1,
    mode,
    nextMode: mode,
    isPrivate: true,
    seat: names[0] === null ? null : 0,
    startsIn: null,
    people: names.map((name) =>
      name === null ? null : { name, away: false, ready: false, wantsSeat: null },
    ),
    names,
    watchers: 0,
  };
}

/** The `names` that come back are by seat, with `null` for a stand-in. */
function readOptions(
  fn: string,
  game: CheckedGame,
  options: LocalOptions,
): Required<Omit<LocalOptions, 'replaySeconds'>> {
  checkKeys(fn, 'options', options, KEYS, { players: 'people' });
  const { people = 1, names: given = [], seats = game.seats, mode = game.modes[0] } = options;
  const { seed = randomSeed(), replaySeconds } = options;
  checkInteger(fn, 'seats', seats, 1, MAX_SEATS);
  checkInteger(fn, 'people', people, 0, seats);
  checkList(fn, 'names', given);
  for (const [i, name] of given.entries()) checkString(fn, `names[${i}]`, name ?? '');
  checkOneOf(fn, 'mode', mode, game.modes);
  checkInteger(fn, 'seed', seed, 0, Number.MAX_SAFE_INTEGER);
  checkReplaySeconds(fn, replaySeconds);
  const names = Array.from({ length: seats }, (_, seat) =>
    seat < people ? given[seat] || `Player ${seat + 1}` : null,
  );
  return { people, names, seats, mode, seed };
}

function step(
  session: Writable<Session>,
  game: CheckedGame,
  created: SessionOptions,
  given: readonly unknown[],
): void {
  const { state, tick, roster } = session;
  const inputs = roster.people.map(
    (person, seat) => (person ? given[seat] : null) ?? game.standIn(state, seat),
  );
  created.game.step(state, recordTick(session.replay, state, inputs));
  const events = created.game.drainEvents(state);
  emitTick(session.confirmed, tick, events);
  emitTick(session.predicted, tick, events);
  session.tick++;

  for (const [seat, person] of roster.people.entries()) {
    const away = given[seat] === null || given[seat] === undefined;
    if (!person || person.away === away) continue;
    const people = session.roster.people.with(seat, { ...person, away });
    session.roster = { ...session.roster, people };
  }
  if (game.isOver(state)) session.roster = { ...session.roster, phase: 'over' };
}
