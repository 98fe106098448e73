// Moves time on, and points the cameras: at the lobby's backdrop, at a game, or at its replay.

import {
  ARENA_TICK_RATE,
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
import { arrangeViews, followPlayer, lookPast, orbit, type View } from './views';
import type { World } from './world/world';

/** What to draw on this frame. */
export interface Shot {
  readonly arena: Arena;
  readonly views: readonly View[];
  /** Milliseconds spent stepping the game. */
  readonly stepTime: number;
}

interface Director {
  readonly page: Page;
  readonly world: World;
  /** For all but a game in play, which has a view for each person. */
  readonly wholeScreen: View;
  /** A game of bots, behind the lobby. */
  backdrop?: { map: ArenaMap; session: Session };
}

const CONFETTI_EVERY = 1.2;
/** Older events piled up in a hidden tab or an outage, and would all sound at once. */
const STALE_TICKS = 90;

export function directFrame(director: Director, screen: Rect, realElapsed: number): Shot {
  const { page, world, wholeScreen } = director;
  const { session } = page;
  const isPaused = session?.room === null && page.menus.length > 0;
  const elapsed = isPaused ? 0 : realElapsed;
  const started = performance.now();
  session?.advance(elapsed, () => readArenaInputs(page, session));
  const stepTime = performance.now() - started;
  const events = session ? followGame(page, session, elapsed) : [];

  arrangeViews([wholeScreen], screen);
  const alone = (arena: Arena): Shot => ({ arena, views: [wholeScreen], stepTime });
  if (page.showing) return alone(filmShowing(director, page.showing, elapsed));
  if (!session) return alone(filmBackdrop(director, elapsed));
  world.react(session.state, events);
  if (page.highlight) return alone(filmHighlight(director, session, page.highlight, elapsed));
  world.update(session.state, session.alpha, elapsed);
  return { arena: session.state, views: filmPeople(page, session, screen, elapsed), stepTime };
}

/** Brings the page into line with the game, and returns what has happened in it. */
function followGame(page: Page, session: Session, elapsed: number): ArenaEvent[] {
  const events = takeEvents(session);
  for (const event of events) giveFeedback(page, session, event);
  tickBomb(session, elapsed);
  updateShops(page, session);
  const isOver = session.confirmedState.phase === 'game-over';
  if (isOver !== (page.highlight !== null)) {
    page.highlight = isOver ? createHighlight(session) : null;
    page.showing = null;
    discardPresses(page.seats);
    if (isOver) playSound(SOUNDS.fanfare);
  }
  return events;
}

function filmShowing(director: Director, showing: Showing, elapsed: number): Arena {
  const { page, world, wholeScreen } = director;
  const { session, player, paused } = showing;
  playOn(world, session, paused ? 0 : elapsed);
  followPlayer(wholeScreen, session.state, player, session.alpha, null, elapsed);
  lookPast(wholeScreen, getWidget(page.ui, 'replay-sheet')?.rect);
  return session.state;
}

function filmBackdrop(director: Director, elapsed: number): Arena {
  const { page, world, wholeScreen } = director;
  const map = chosenMap();
  if (director.backdrop?.map !== map) {
    const game = createArenaGame({ seats: 6, modes: { shown: { mode: page.lobby.mode, map } } });
    director.backdrop = { map, session: playLocally(game, { people: 0, replaySeconds: 1 }) };
  }
  const { session } = director.backdrop;
  session.ready();
  playOn(world, session, elapsed);
  const { minX, maxX, minZ, maxZ } = map.bounds;
  const target: Vec3 = [(minX + maxX) / 2, map.hills?.[0]?.[1] ?? 0, (minZ + maxZ) / 2];
  const distance = Math.min(0.55 * Math.max(maxX - minX, maxZ - minZ), 70);
  orbit(wholeScreen, null, { target, distance, height: 4.5 }, page.time, elapsed);
  lookPast(wholeScreen, undefined);
  return session.state;
}

function filmHighlight(
  { page, world, wholeScreen }: Director,
  session: Session,
  highlight: Highlight,
  elapsed: number,
): Arena {
  const events = advanceHighlight(highlight, session, elapsed);
  const { arena, alpha, star, age } = highlight;
  world.react(arena, events);
  world.update(arena, alpha, elapsed);
  if (isReplaying(highlight)) {
    followPlayer(wholeScreen, arena, star, alpha, null, elapsed);
  } else {
    const target = arena.players[star].body.position;
    orbit(wholeScreen, arena, { target, distance: 5, height: 0.8 }, page.time * 4, elapsed);
    if (age % CONFETTI_EVERY <= elapsed) world.celebrate(target);
  }
  lookPast(wholeScreen, getWidget(page.ui, 'game-over-sheet')?.rect);
  return arena;
}

function filmPeople(page: Page, session: Session, screen: Rect, elapsed: number): View[] {
  const { state: arena, alpha, locals } = session;
  const seats = listSeatsInPlay(page);
  const views = seats.map((seat) => page.people[seat].view);
  arrangeViews(views, screen);
  for (const [i, seat] of seats.entries()) {
    const player = locals[seat];
    const isAiming = isAtControls(page, seat) && arena.players[player].alive;
    const look = isAiming ? unreadLook(page, session, seat) : null;
    followPlayer(views[i], arena, whomToWatch(arena, player), alpha, look, elapsed);
  }
  return views;
}

/** Moves on a game that nobody here plays in. */
function playOn(world: World, session: Session, elapsed: number): void {
  session.advance(elapsed);
  world.react(session.state, takeEvents(session));
  world.update(session.state, session.alpha, elapsed);
}

/** The yaw and pitch that have not reached the arena yet, which the camera shows at once. */
function unreadLook({ seats }: Page, { alpha, delayedInputs }: Session, seat: number): number[] {
  let [yaw, pitch] = peekLook(seats, seat, alpha / ARENA_TICK_RATE);
  for (const { yawDelta, pitchDelta } of delayedInputs) {
    yaw += yawDelta;
    pitch += pitchDelta;
  }
  return [yaw, pitch];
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
