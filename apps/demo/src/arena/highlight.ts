import { ARENA_TICK_RATE, type ArenaEvent, drainEvents, listStandings } from '@hillock/arena';
import { seekReplay } from '@hillock/core/rollback';
import type { Highlight, Session } from './page';

const SECONDS = 6;
/** Seconds on the final moment, before and between showings. */
export const HOLD = 2.5;

export function createHighlight({ confirmedState: settled, replay }: Session): Highlight {
  const winners = listStandings(settled).filter(({ place }) => place === 1);
  const star = (winners.find(({ player }) => settled.players[player].alive) ?? winners[0]).player;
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
