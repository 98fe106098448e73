import { advanceClock, createClock, emit } from '@hillock/core';
import {
  checkNumber,
  checkOneOf,
  checkString,
  clamp,
  emitTick,
  findSlip,
  type Writable,
} from '@hillock/core/internal';
import { loadReplay, seekReplay } from '@hillock/core/rollback';
import { checkGame, type OnlineGame } from './game';
import { localRoster } from './local';
import { createSession, type Session } from './session';

/** A replay file being shown. Its roster's `phase` is `over` at the end, and `ready` rewinds it. */
export interface ReplaySession<State, Input, Event> extends Session<State, Input, Event> {
  /** The last tick that can be played: the file's, unless this version stops agreeing before. */
  readonly endTick: number;
  /** Jumps to the nearest tick that can be played, and gives no events for those between. */
  seek(tick: number): void;
}

/**
 * Shows a replay file as a session that someone watches. Scale `elapsed` to change its speed. Bad
 * bytes throw a `FormatError`. Give `mode` if the game's functions differ by mode.
 */
export function playReplay<State, Input, Event>(
  description: OnlineGame<State, Input, Event>,
  bytes: Uint8Array,
  mode?: string,
): ReplaySession<State, Input, Event> {
  const game = checkGame('playReplay', description);
  const chosen = mode === undefined ? game.modes[0] : checkMode(mode, game.modes);
  const options = game.create({ mode: chosen, seats: game.seats, seed: 0 });
  const replay = loadReplay(bytes, options);
  const { firstTick, lastTick, disagreesAt } = replay;
  const endTick = disagreesAt === null ? lastTick : disagreesAt - 1;
  const clock = createClock({ rate: game.rate, maxSteps: Math.ceil(2 * game.rate) });
  const state = replay.keyFrames.length > 0 ? seekReplay(replay, firstTick) : options.game.state;

  const session: Writable<ReplaySession<State, Input, Event>> = {
    ...createSession(state, replay, localRoster(chosen, Array(replay.players).fill(null))),
    endTick,
    advance(elapsed) {
      const goal = Math.min(session.tick + advanceClock(clock, elapsed), endTick);
      for (let tick = session.tick; tick < goal && session.status === 'open'; tick++) {
        const events = show(tick + 1);
        emitTick(session.confirmed, tick, events);
        emitTick(session.predicted, tick, events);
      }
      session.alpha = session.tick < endTick ? clock.alpha : 1;
    },
    seek(tick) {
      checkNumber('seek', 'tick', tick);
      if (endTick > firstTick) show(clamp(Math.round(tick), firstTick, endTick));
    },
    ready: () => session.seek(firstTick),
    leave() {
      Object.assign(session, { status: 'closed', reason: 'left' });
    },
  };

  /** Returns the events of the step that led there. */
  function show(tick: number): readonly Event[] {
    session.state = session.confirmedState = seekReplay(replay, tick);
    session.tick = tick;
    const phase = tick < endTick ? 'playing' : 'over';
    if (phase !== session.roster.phase) session.roster = { ...session.roster, phase };
    return options.game.drainEvents(session.state);
  }

  emit(session, { type: 'started' });
  return session;
}

/** A room may have had a mode that only its server lists, so only a slip for a known one is refused. */
function checkMode(mode: string, modes: readonly string[]): string {
  const isSlip = findSlip(checkString('playReplay', 'mode', mode), modes) !== undefined;
  return isSlip ? checkOneOf('playReplay', 'mode', mode, modes) : mode;
}
