import type { Arena, ArenaEvent, ArenaInput, ArenaMode } from '@hillock/arena';
import { cancelRebind, discardPresses, type Seats } from '@hillock/input';
import type { Session as GameSession, ReplaySession } from '@hillock/online';
import { createUi, type Panel, type Ui } from '@hillock/ui';
import { hasTeams, TEAM_NAMES } from './palette';
import { createView, type View } from './views';

/** A running arena, at this screen or on a server. */
export type Session = GameSession<Arena, ArenaInput, ArenaEvent>;

/** The last seconds of a game, played over and over behind its result. */
export interface Highlight {
  arena: Arena;
  alpha: number;
  /** The player to watch: the winner, or the best of the winning team. */
  readonly star: number;
  readonly endTick: number;
  /** Seconds since the game ended. */
  age: number;
  /** The tick on show, or `null` while the final moment is held. */
  tick: number | null;
}

/** A whole replay, which someone is watching. */
export interface Showing {
  readonly session: ReplaySession<Arena, ArenaInput, ArenaEvent>;
  readonly bytes: Uint8Array<ArrayBuffer>;
  player: number;
  paused: boolean;
}

/** A screen, described afresh on every frame. */
export type Menu = (page: Page) => Panel;

/** What differs between the pages of the 3D game: what comes before a session starts. */
export interface Lobby {
  readonly mode: ArenaMode;
  readonly maxPeople: number;
  readonly menu: Menu;
  /** Runs on every frame, before anything else. */
  update?(page: Page, elapsed: number): void;
  drop?(page: Page, files: File[]): void;
}

/** Someone at this screen. */
export interface Person {
  readonly view: View;
  shopping: boolean;
  /** Commands that wait for a tick each. */
  commands: number[];
  /** Why money last came, and when. */
  payment?: { words: string; time: number };
}

/** The state of the page, apart from the game's own. */
export interface Page {
  readonly lobby: Lobby;
  readonly seats: Seats;
  readonly ui: Ui;
  /** By seat. */
  readonly people: readonly Person[];
  /** `null` in the lobby. */
  session: Session | null;
  /** Set while the game is over. */
  highlight: Highlight | null;
  showing: Showing | null;
  /** The game before this one, for its replay. */
  lastSession: Session | null;
  /** Menus over the lobby or the game. The last is shown, and any of them pauses. */
  menus: Menu[];
  /** The kill feed. */
  feed: { killer: number | null; victim: number; time: number }[];
  /** Whether the shops have been opened for a buy phase. */
  isBuying: boolean;
  /** Seconds since the page opened, and when this game began. */
  time: number;
  startedAt: number;
  /** Whether the window is wider than it is tall. */
  wide: boolean;
}

export function createPage(lobby: Lobby, seats: Seats): Page {
  return {
    lobby,
    seats,
    ui: createUi({ wrap: true }),
    people: seats.list.map(() => ({ view: createView(), shopping: false, commands: [] })),
    session: null,
    highlight: null,
    showing: null,
    lastSession: null,
    menus: [],
    feed: [],
    isBuying: false,
    time: 0,
    startedAt: 0,
    wide: true,
  };
}

/** Goes into a game, or with `null` back to the lobby. */
export function setSession(page: Page, session: Session | null): void {
  page.session?.leave();
  Object.assign(page, {
    session,
    lastSession: page.session ?? page.lastSession,
    highlight: null,
    showing: null,
    menus: [],
    feed: [],
    isBuying: false,
    startedAt: page.time,
  });
  for (const person of page.people) Object.assign(person, { shopping: false, commands: [] });
  discardPresses(page.seats);
}

/** The seats of those who are in the game here. A bot plays for one who has dropped out. */
export function listSeatsInPlay({ session, seats }: Page): number[] {
  const all = [...(session?.locals.keys() ?? [])];
  return all.length > 1 ? all.filter((seat) => seats.list[seat].taken) : all;
}

export function openMenu(page: Page, menu: Menu): void {
  page.menus.push(menu);
  discardPresses(page.seats);
}

export function closeMenu(page: Page): void {
  page.menus.pop();
  for (const seat of page.seats.list.keys()) cancelRebind(page.seats, seat);
  discardPresses(page.seats);
}

export function nameOf({ roster }: Session, player: number): string {
  return roster.names[player] ?? `Bot ${player + 1}`;
}

/** What to call a team, or the player who is a team of one. */
export function nameOfTeam(session: Session, team: number): string {
  return hasTeams(session.state) ? TEAM_NAMES[team] : nameOf(session, team);
}
