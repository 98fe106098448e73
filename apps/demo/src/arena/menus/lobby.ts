import type { ArenaMode } from '@hillock/arena';
import { compactSeats, describeAction, joinSeat, leaveSeat, type Seats } from '@hillock/input';
import { playLocally } from '@hillock/online';
import { menuButton, menuRow, type Panel, setFocus } from '@hillock/ui';
import { ownLevel } from '../levels/own-level';
import { type Lobby, openMenu, type Page, setSession } from '../page';
import { SEAT_COLORS } from '../palette';
import { createChosenGame, MODE_NAMES, seatCount, seatTeams, settings } from '../settings';
import { controlsMenu } from './controls';
import { bringLevel, mapButton } from './maps';
import { rulesMenu } from './options';
import { grid, mainButton, note, setting, sheet, text, touchScreen } from './parts';
import { replaysMenu } from './replay';

const GOALS = {
  hill: 'Stand on the golden hill alone to score. Shoot rivals off it.',
  defuse: 'Attackers plant the bomb at A or B. Defenders stop them, or defuse it.',
};
const DEVICE_NAMES: Record<string, string> = {
  keyboard: 'Keyboard',
  keyboard2: 'Arrow keys',
  touch: 'Touch',
};

/** Where people at one screen join, and set up a game against each other and bots. */
export function createLocalLobby(mode: ArenaMode): Lobby {
  return {
    mode,
    maxPeople: 4,
    menu: lobbyMenu,
    drop: (page, files) => bringLevel(page, files, () => startGame(page)),
  };
}

/** Gives the seat of a finger, or of whoever used the pointer while nobody had joined. */
export function ensureSeated({ seats, session }: Page): number | undefined {
  const isNew = !seats.list[0].taken || (seats.lastDevice === 'touch' && !session);
  const joined = isNew ? joinSeat(seats, seats.lastDevice ?? 'keyboard') : undefined;
  return joined?.ok ? joined.seat : undefined;
}

export function homeButton(): Panel {
  return menuButton('home', 'Home', () => location.assign('../index.html'));
}

export function controlsButton(page: Page): Panel {
  return menuButton('controls', 'Controls', (seat) =>
    openMenu(page, controlsMenu(ensureSeated(page) ?? seat)),
  );
}

export function startGame(page: Page): void {
  ensureSeated(page);
  const people = compactSeats(page.seats);
  setSession(page, playLocally(createChosenGame(page.lobby.mode, people), { people }));
}

function lobbyMenu(page: Page): Panel {
  const { seats, lobby } = page;
  const cards = seats.list.map((_, seat) => seatCard(page, seat));
  // On a phone held sideways, every button is still in view.
  const isCramped = touchScreen.matches && innerHeight < 420;
  const goal = text(GOALS[lobby.mode], 'note', 'fit');
  return sheet(page, 'lobby', 600, [
    text(MODE_NAMES[lobby.mode], 'title heading', isCramped ? 32 : 46),
    !isCramped && goal,
    grid(page.wide ? 4 : 2, isCramped ? 44 : 64, cards),
    menuRow([
      mainButton('start', 'Start', () => startGame(page)),
      mapButton(page, ownLevel.isChosen ? null : settings.values.map),
    ]),
    setting('fillTo', 'Fill with bots to'),
    setting('botSkill', 'Bot skill'),
    menuRow([
      menuButton('options', 'Options', () => openMenu(page, rulesMenu)),
      controlsButton(page),
      menuButton('replays', 'Replays', () => openMenu(page, replaysMenu())),
      homeButton(),
    ]),
    isCramped && goal,
    note('lobby-hint', lobbyHint(seats)),
  ]);
}

function seatCard({ seats, ui, lobby: { mode } }: Page, seat: number): Panel {
  const { device } = seats.list[seat];
  const people = Math.max(seats.list.filter(({ taken }) => taken).length, 1);
  const isBot = seat >= people && seat < seatCount(mode, people);
  const name = device ? `Player ${seat + 1}` : isBot ? `Bot ${seat + 1}` : 'Free seat';
  const press = (player: number): void => {
    const isKeyboardTaken = seats.list.some((other) => other.device === 'keyboard');
    const pressing = seats.lastDevice ?? 'keyboard';
    if (device) leaveSeat(seats, seat);
    else joinSeat(seats, pressing === 'keyboard' && isKeyboardTaken ? 'keyboard2' : pressing);
    setFocus(ui, 'start', player);
  };
  return menuButton(`seat-${seat}`, name, press, {
    valueText: device ? (DEVICE_NAMES[device] ?? 'Gamepad') : 'Press to join',
    className: device ? 'seat taken' : 'seat',
    height: undefined,
    vars: { color: SEAT_COLORS[seatTeams(mode, people)?.[seat] ?? seat] },
  });
}

function lobbyHint(seats: Seats): string {
  const { device } = seats.list[0];
  if (device === 'touch' || touchScreen.matches) {
    return 'Tap Start to play by touch. Friends join with any gamepad button.';
  }
  if (!device) return 'Join with any key or gamepad button, or just click Start.';
  const name = (action: string): string => describeAction(seats, 0, action);
  const friends = 'Friends join with a gamepad button, or with Right Shift for the arrow keys.';
  return `${name('confirm')} starts · ${name('back')} leaves. ${friends}`;
}
