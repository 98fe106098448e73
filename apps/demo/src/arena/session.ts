import {
  ARENA_TICK_RATE,
  type Arena,
  type ArenaEvent,
  type ArenaInput,
  arenaSession,
  drainEvents,
  startArena,
  stepArena,
} from '@hillock/arena';
import { advanceClock, createClock } from '@hillock/core';
import { clearReplay, createReplay, type Replay, recordTick } from '@hillock/core/rollback';

export type ArenaReplay = Replay<Arena, ArenaInput, ArenaEvent>;

/** A running arena, on this machine or on a server. */
export interface Session {
  /** What to draw. */
  readonly arena: Arena;
  /** What is certain. Online, it is a little behind `arena`. */
  readonly settled: Arena;
  readonly alpha: number;
  /** The player of each person at this screen, by seat. */
  readonly locals: readonly number[];
  readonly canPause: boolean;
  /** Something that the people here should know, such as a lost connection. */
  readonly notice: string | null;
  readonly replay: ArenaReplay;
  nameOf(player: number): string;
  /** Adds to `[yaw, pitch]` the turning that has been read and has not reached `arena` yet. */
  lookAhead(look: number[]): number[];
  /** Plays the ticks that are due, calling `read` for each, and returns what happened. */
  advance(elapsed: number, read: () => readonly ArenaInput[]): ArenaEvent[];
  leave(): void;
}

/** Starts `arena`. Its first `people` seats are those at this screen. */
export function createLocalSession(arena: Arena, people: number): Session {
  // Enough steps a frame that a slow machine still plays at full speed.
  const clock = createClock({ rate: ARENA_TICK_RATE, maxSteps: 30 });
  startArena(arena);
  const replay = createReplay({ ...arenaSession(arena), keepTicks: 10 * ARENA_TICK_RATE });
  return {
    arena,
    settled: arena,
    get alpha() {
      return clock.alpha;
    },
    locals: Array.from({ length: people }, (_, seat) => seat),
    canPause: true,
    notice: null,
    replay,
    nameOf: (player) => `${player < people ? 'Player' : 'Bot'} ${player + 1}`,
    lookAhead: (look) => look,
    advance(elapsed, read) {
      const events: ArenaEvent[] = [];
      for (let steps = advanceClock(clock, elapsed); steps > 0; steps--) {
        const inputs = read();
        // Recording stops with the game, so its end stays there to be watched.
        if (arena.phase === 'playing') recordTick(replay, arena, inputs);
        stepArena(arena, inputs);
        for (const event of drainEvents(arena)) {
          if (event.type === 'started') clearReplay(replay);
          events.push(event);
        }
      }
      return events;
    },
    leave() {},
  };
}
