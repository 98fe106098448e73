import { ARENA_TICK_RATE, type ArenaEvent, drainEvents, listStandings } from '@hillock/arena';
import { seekReplay } from '@hillock/core/rollback';
import type { Highlight, Session } from './page';

const SECONDS = 6;
/** On the final moment, before and between showings. */
export const HOLD_SECONDS = 2.5;

export function createHighlight({ confirmedState: settled, replay }: Session): Highlight {
  const winners = listStandings(settled).filter(({ place }) => place === 1);
  const star = (winners.find(({ player }) => settled.players[player].alive) ?? winners[0]).player;
  return { arena: settled, alpha: 1, star, endTick: replay.lastTick, age: 0, tick: null };
}

export function isReplaying({ tick, endTick }: Highlight): boolean {
  return tick !== null && tick < endTick;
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
  const lap = highlight.age % (HOLD_SECONDS + Math.max(endTick - start, 0) / ARENA_TICK_RATE);
  if (lap < HOLD_SECONDS || start >= endTick || endTick > replay.lastTick) {
    Object.assign(highlight, { arena: session.confirmedState, alpha: 1, tick: null });
    return [];
  }

  const now = start + (lap - HOLD_SECONDS) * ARENA_TICK_RATE;
  const events: ArenaEvent[] = [];
  const { tick } = highlight;
  highlight.tick = tick === null || tick > now + 1 || tick < start ? start : tick;
  while (highlight.tick <= now && highlight.tick < endTick) {
    highlight.arena = seekReplay(replay, ++highlight.tick);
    events.push(...drainEvents(highlight.arena));
  }
  highlight.alpha = now % 1;
  return events;
}
