import { advanceClock, createClock, createEventQueue, emit } from '@hillock/core';
import {
  checkInteger,
  checkKeys,
  checkList,
  checkOneOf,
  checkString,
  createStream,
  emitTick,
  type Keys,
} from '@hillock/core/internal';
import { recordTick } from '@hillock/core/rollback';
import {
  checkGame,
  checkReplaySeconds,
  createRecording,
  MAX_SEATS,
  type OnlineGame,
  randomSeed,
} from './game';
import { type OwnSession, type Roster, readList, type Session } from './session';

/** Options of `playLocally`. */
export interface LocalOptions {
  /** How many play at this screen, in the first seats. Stand-ins take the rest. The default is 1. */
  people?: number;
  /** The people's names. The default is `Player 1` and so on. */
  names?: readonly string[];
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
  const fn = 'playLocally';
  const game = checkGame(fn, description);
  checkKeys(fn, 'options', options, KEYS, { players: 'people' });
  const { people = 1, names = [], seats = game.seats, mode = game.modes[0] } = options;
  const { seed = randomSeed(), replaySeconds } = options;
  checkInteger(fn, 'seats', seats, 1, MAX_SEATS);
  checkInteger(fn, 'people', people, 0, seats);
  checkList(fn, 'names', names);
  for (const [i, name] of names.entries()) checkString(fn, `names[${i}]`, name);
  checkOneOf(fn, 'mode', mode, game.modes);
  checkInteger(fn, 'seed', seed, 0, Number.MAX_SAFE_INTEGER);
  checkReplaySeconds(fn, replaySeconds);

  // Half a second of steps a frame, so that a slow machine still plays at full speed.
  const clock = createClock({ rate: game.rate, maxSteps: Math.max(Math.ceil(game.rate / 2), 8) });
  const seatNames = Array.from({ length: seats }, (_, seat) =>
    seat < people ? names[seat] || `Player ${seat + 1}` : null,
  );
  let current = game.create({ mode, seats, seed });

  const session: OwnSession<State, Input, Event> = {
    state: current.game.state,
    confirmedState: current.game.state,
    tick: 0,
    alpha: 0,
    confirmed: createStream(undefined),
    predicted: createStream(undefined),
    events: createEventQueue(),
    seat: people > 0 ? 0 : null,
    locals: Array.from({ length: people }, (_, seat) => seat),
    room: null,
    roster: localRoster(mode, seatNames, people > 0 ? 0 : null),
    status: 'open',
    reason: null,
    replay: createRecording(current, game.rate, replaySeconds),
    delayedInputs: [],
    advance(elapsed, readInputs) {
      for (let steps = advanceClock(clock, elapsed); steps > 0 && isPlaying(); steps--) {
        step(people > 0 ? readList(readInputs) : []);
      }
      session.alpha = isPlaying() ? clock.alpha : 1;
    },
    ready() {
      if (session.status === 'open' && session.roster.phase === 'over') startNextGame();
    },
    takeSeat() {},
    setMode(next) {
      checkOneOf('setMode', 'mode', next, game.modes);
      if (session.roster.phase === 'over') updateRoster({ nextMode: next });
    },
    setInputDelay() {},
    leave() {
      Object.assign(session, { status: 'closed', reason: 'left' });
    },
  };

  function isPlaying(): boolean {
    return session.status === 'open' && session.roster.phase === 'playing';
  }

  function step(given: readonly (Input | null | undefined)[]): void {
    const { state, tick } = session;
    const inputs = seatNames.map(
      (name, seat) => (name === null ? null : given[seat]) ?? game.standIn(state, seat),
    );
    current.game.step(state, recordTick(session.replay, state, inputs));
    const events = current.game.drainEvents(state);
    emitTick(session.confirmed, tick, events);
    emitTick(session.predicted, tick, events);
    session.tick++;

    for (const [seat, person] of session.roster.people.entries()) {
      const away = given[seat] === null || given[seat] === undefined;
      if (!person || person.away === away) continue;
      updateRoster({ people: session.roster.people.with(seat, { ...person, away }) });
    }
    if (game.isOver(state)) updateRoster({ phase: 'over' });
  }

  function startNextGame(): void {
    const { nextMode, game: played } = session.roster;
    current = game.create({ mode: nextMode, seats, seed: seed + played });
    session.state = session.confirmedState = current.game.state;
    session.tick = 0;
    session.replay = createRecording(current, game.rate, replaySeconds);
    updateRoster({ phase: 'playing', game: played + 1, mode: nextMode });
    emit(session, { type: 'started' });
  }

  function updateRoster(changes: Partial<Roster>): void {
    session.roster = { ...session.roster, ...changes };
  }

  emit(session, { type: 'started' });
  return session;
}

/** The roster of a game that has just begun at this screen. */
export function localRoster(
  mode: string,
  names: readonly (string | null)[],
  seat: number | null,
): Roster {
  return {
    phase: 'playing',
    game: 1,
    mode,
    nextMode: mode,
    isPrivate: true,
    seat,
    startsIn: null,
    people: names.map((name) =>
      name === null ? null : { name, away: false, ready: false, wantsSeat: null },
    ),
    names,
    watchers: 0,
  };
}
