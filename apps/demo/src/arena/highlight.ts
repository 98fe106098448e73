import { ARENA_TICK_RATE, type Arena, type ArenaEvent, drainEvents } from '@hillock/arena';
import { seekReplay } from '@hillock/core/rollback';
import type { Session } from './page';

/** The last seconds of a game, played over and over behind its result. */
export interface Highlight {
  arena: Arena;
  alpha: number;
  /** The player to watch: the winner, or the best of the winning team. */
  readonly star: number;
  readonly endTick: number;
  /** Seconds since the game ended. */
  age: number;
  tick: number;
}

const SECONDS = 6;
/** Seconds on the final moment, before and between showings. */
const HOLD = 2.5;

export function createHighlight({ confirmedState: settled, replay }: Session): Highlight {
  const rank = (i: number): number => {
    const { team, alive, kills } = settled.players[i];
    return (team === settled.winner ? 1e6 : 0) + (alive ? 1e3 : 0) + kills;
  };
  const [star] = [...settled.players.keys()].sort((a, b) => rank(b) - rank(a));
  return { arena: settled, alpha: 1, star, endTick: replay.lastTick, age: 0, tick: Infinity };
}

export function isReplaying(highlight: Highlight): boolean {
  return highlight.tick < highlight.endTick;
}

/** Moves the showing on, and returns the events that it passed. */
export function advanceHighlight(
  highlight: Highlight,
  session: Session,
  elapsed: number,
): ArenaEvent[] {
  const { replay } = session;
  const { endTick } = highlight;
  const start = Math.max(replay.firstTick, endTick - SECONDS * ARENA_TICK_RATE);
  highlight.age += elapsed;
  const lap = highlight.age % (HOLD + Math.max(endTick - start, 0) / ARENA_TICK_RATE);
  if (lap < HOLD || start >= endTick || endTick > replay.lastTick) {
    Object.assign(highlight, { arena: session.confirmedState, alpha: 1, tick: Infinity });
    return [];
  }

  const now = start + (lap - HOLD) * ARENA_TICK_RATE;
  const events: ArenaEvent[] = [];
  if (highlight.tick > now + 1 || highlight.tick < start) highlight.tick = start;
  while (highlight.tick <= now && highlight.tick < endTick) {
    highlight.arena = seekReplay(replay, ++highlight.tick);
    events.push(...drainEvents(highlight.arena));
  }
  highlight.alpha = now % 1;
  return events;
}
