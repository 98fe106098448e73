// Moves time on, and points the cameras: at the lobby's backdrop, at a game, or at its replay.

import {
  type Arena,
  type ArenaEvent,
  type ArenaMap,
  createArenaGame,
  drainEvents,
  type Vec3,
} from '@hillock/arena';
import { discardPresses, peekLook } from '@hillock/input';
import { playLocally } from '@hillock/online';
import { getWidget, type Rect } from '@hillock/ui';
import { playSound } from '../shell/sound';
import { readArenaInputs } from './controls';
import { giveFeedback, tickBomb } from './feedback';
import { advanceHighlight, createHighlight, isReplaying } from './highlight';
import { updateShops } from './hud/shop';
import { type Highlight, listSeatsInPlay, type Page, type Session, type Showing } from './page';
import { isAtControls } from './screen';
import { chosenMap } from './settings';
import { SOUNDS } from './sounds';
import { arrangeViews, createView, followPlayer, lookPast, orbit, type View } from './views';
import type { World } from './world/world';

/** What to draw on this frame. */
export interface Shot {
  readonly arena: Arena;
  readonly views: readonly View[];
  /** Milliseconds spent stepping the game. */
  readonly stepTime: number;
}

const CENTRE: Vec3 = [0, 0, 0];
const CLOSE_UP = { distance: 5, height: 0.8, shoulder: 0 };
const CONFETTI_EVERY = 1.2;
/** Older events piled up in a hidden tab or an outage, and would all sound at once. */
const STALE_TICKS = 90;

export function createDirector(page: Page, world: World): (screen: Rect, elapsed: number) => Shot {
  let backdrop: { map: ArenaMap; session: Session } | undefined;
  const wholeScreen = [createView()];
  const sheetOf = (id: string): Rect | undefined => getWidget(page.ui, `${id}-sheet`)?.rect;
  const look = [0, 0];
  let wasBuying = false;

  function show(arena: Arena, alpha: number, events: readonly ArenaEvent[], elapsed: number): void {
    for (const event of events) world.react(arena, event);
    world.update(arena, alpha, elapsed);
  }

  function filmBackdrop(screen: Rect, elapsed: number): Shot {
    const map = chosenMap();
    if (backdrop?.map !== map) {
      const game = createArenaGame({ seats: 6, modes: { shown: { mode: page.lobby.mode, map } } });
      backdrop = { map, session: playLocally(game, { people: 0, replaySeconds: 1 }) };
    }
    const { session } = backdrop;
    session.ready();
    session.advance(elapsed);
    const arena = session.state;
    show(arena, session.alpha, takeEvents(session), elapsed);
    arrangeViews(wholeScreen, screen);
    const [, height] = map.hills?.[0] ?? CENTRE;
    const { minX, maxX, minZ, maxZ } = map.bounds;
    const middle: Vec3 = [(minX + maxX) / 2, height, (minZ + maxZ) / 2];
    const distance = Math.min(0.55 * Math.max(maxX - minX, maxZ - minZ), 70);
    orbit(wholeScreen[0], null, middle, { distance, height: 4.5, shoulder: 0 }, page.time, elapsed);
    lookPast(wholeScreen[0], undefined);
    wasBuying = false;
    return { arena, views: wholeScreen, stepTime: 0 };
  }

  function filmHighlight(
    session: Session,
    highlight: Highlight,
    screen: Rect,
    elapsed: number,
  ): Arena {
    const events = advanceHighlight(highlight, session, elapsed);
    const { arena, alpha, star, age } = highlight;
    const feet = arena.players[star].body.position as Vec3;
    show(arena, alpha, events, elapsed);
    arrangeViews(wholeScreen, screen);
    if (isReplaying(highlight)) {
      followPlayer(wholeScreen[0], arena, star, alpha, null, elapsed);
    } else {
      orbit(wholeScreen[0], arena, feet, CLOSE_UP, page.time * 4, elapsed);
      if (age % CONFETTI_EVERY <= elapsed) world.celebrate(feet);
    }
    lookPast(wholeScreen[0], sheetOf('game-over'));
    return arena;
  }

  function filmShowing({ session, player, paused }: Showing, screen: Rect, elapsed: number): Shot {
    const played = paused ? 0 : elapsed;
    session.advance(played);
    show(session.state, session.alpha, takeEvents(session), played);
    arrangeViews(wholeScreen, screen);
    followPlayer(wholeScreen[0], session.state, player, session.alpha, null, elapsed);
    lookPast(wholeScreen[0], sheetOf('replay'));
    return { arena: session.state, views: wholeScreen, stepTime: 0 };
  }

  function filmPeople(session: Session, screen: Rect, elapsed: number): View[] {
    const { state: arena, alpha, locals } = session;
    const seats = listSeatsInPlay(page);
    const views = seats.map((seat) => page.people[seat].view);
    arrangeViews(views, screen);
    for (const [i, seat] of seats.entries()) {
      const player = locals[seat];
      const isAiming = isAtControls(page, seat) && arena.players[player].alive;
      // The camera shows at once the turning that has not reached the arena yet.
      peekLook(page.seats, seat, alpha / 60, look);
      for (const { yawDelta, pitchDelta } of session.delayedInputs) {
        look[0] += yawDelta;
        look[1] += pitchDelta;
      }
      const unread = isAiming ? look : null;
      followPlayer(views[i], arena, whomToWatch(arena, player), alpha, unread, elapsed);
    }
    return views;
  }

  return function direct(screen, realElapsed) {
    const { session } = page;
    if (!session && page.showing) return filmShowing(page.showing, screen, realElapsed);
    if (!session) return filmBackdrop(screen, realElapsed);

    const elapsed = session.room === null && page.menus.length > 0 ? 0 : realElapsed;
    const started = performance.now();
    session.advance(elapsed, () => readArenaInputs(page, session));
    const stepTime = performance.now() - started;
    const events = takeEvents(session);
    for (const event of events) giveFeedback(page, session, event);
    tickBomb(session, elapsed);
    wasBuying = updateShops(page, session, wasBuying);

    const isOver = session.confirmedState.phase === 'game-over';
    if (isOver !== (page.highlight !== null)) {
      page.highlight = isOver ? createHighlight(session) : null;
      page.showing = null;
      discardPresses(page.seats);
      if (isOver) playSound(SOUNDS.fanfare);
    }
    if (page.showing) return filmShowing(page.showing, screen, elapsed);
    if (page.highlight) {
      for (const event of events) world.react(session.state, event);
      return {
        arena: filmHighlight(session, page.highlight, screen, elapsed),
        views: wholeScreen,
        stepTime,
      };
    }
    show(session.state, session.alpha, events, elapsed);
    return { arena: session.state, views: filmPeople(session, screen, elapsed), stepTime };
  };
}

/** What there is to see and hear since the last frame. */
function takeEvents(session: Session): ArenaEvent[] {
  const recent = drainEvents(session.predicted)
    .filter(({ tick }) => tick > session.tick - STALE_TICKS)
    .map(({ event }) => event);
  drainEvents(session.confirmed);
  const isNewGame = drainEvents(session).some(({ type }) => type === 'started');
  return isNewGame ? [{ type: 'started', tick: 0 }, ...recent] : recent;
}

/** Someone who is out until the next round watches a team mate. */
function whomToWatch({ mode, players }: Arena, player: number): number {
  if (mode === 'hill' || players[player].alive) return player;
  const mate = players.findIndex(({ alive, team }) => alive && team === players[player].team);
  return mate < 0 ? player : mate;
}
