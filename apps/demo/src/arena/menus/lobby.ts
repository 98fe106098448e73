import type { ArenaMode } from '@hillock/arena';
import { assignSeat, describeAction, joinSeat, leaveSeat, type Seats } from '@hillock/input';
import { playLocally } from '@hillock/online';
import { type Lobby, openMenu, type Page, setSession } from '../page';
import { SEAT_COLORS } from '../palette';
import { createChosenGame, seatCount, seatTeams } from '../settings';
import { controlsMenu } from './controls';
import { rulesMenu } from './options';
import { button, mainButton, type Part, row, setting, sheet, text } from './widgets';

const TITLES = { hill: 'King of the Hill', defuse: 'Defuse' };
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
  return { mode, maxPeople: 4, menu: lobbyMenu };
}

/** Seats whoever just used the pointer, if nobody has joined, and counts the people. */
export function ensureSeated(seats: Seats): number {
  if (!seats.list[0].taken) joinSeat(seats, seats.lastDevice ?? 'keyboard');
  return countPeople(seats);
}

/** Empties a seat and moves the later people up, so that seats and players keep the same numbers. */
export function leaveLobby(seats: Seats, seat: number): void {
  leaveSeat(seats, seat);
  for (let next = seat + 1; next < seats.list.length; next++) {
    const { device } = seats.list[next];
    if (device) assignSeat(seats, next - 1, device);
  }
}

export function homeButton(): Part {
  return button('home', 'Home', () => location.assign('../index.html'));
}

export function controlsButton(page: Page): Part {
  return button('controls', 'Controls', (seat) => {
    ensureSeated(page.seats);
    openMenu(page, controlsMenu(seat));
  });
}

function lobbyMenu(page: Page): Part {
  const {
    seats,
    lobby: { mode },
  } = page;
  const start = (): void => {
    const people = ensureSeated(seats);
    setSession(page, playLocally(createChosenGame(mode, people), { people }));
  };
  const cards = seats.list.map((_, seat) => seatCard(page, seat));
  return sheet(page, 'lobby', 500, [
    text(TITLES[mode], 'title heading', 46),
    text(GOALS[mode], 'note', page.wide ? 24 : 38),
    {
      layout: 'grid',
      columns: page.wide ? 4 : 2,
      rowHeight: 72,
      height: 'fit',
      gap: 6,
      margin: [2, 0, 6, 0],
      children: cards,
    },
    mainButton('start', 'Start', start),
    setting('fillTo', 'Fill with bots to'),
    setting('botSkill', 'Bot skill'),
    row(
      34,
      button('options', 'Options', () => openMenu(page, rulesMenu)),
      controlsButton(page),
      homeButton(),
    ),
    text(lobbyHint(seats), 'note', 38, { id: 'lobby-hint', live: true }),
  ]);
}

function seatCard({ seats, lobby: { mode } }: Page, seat: number): Part {
  const { device, connected } = seats.list[seat];
  const people = Math.max(countPeople(seats), 1);
  const isBot = seat >= people && seat < seatCount(mode, people);
  const name = device ? `Player ${seat + 1}` : isBot ? `Bot ${seat + 1}` : 'Free seat';
  const detail = device
    ? (DEVICE_NAMES[device] ?? (connected ? 'Gamepad' : 'Unplugged'))
    : 'Press to join';
  return {
    id: `seat-${seat}`,
    role: 'label',
    label: name,
    valueText: detail,
    className: device ? 'seat taken' : 'seat',
    vars: { color: SEAT_COLORS[seatTeams(mode, people)?.[seat] ?? seat] },
  };
}

function lobbyHint(seats: Seats): string {
  const { device } = seats.list[0];
  if (device === 'touch' || (!device && matchMedia('(pointer: coarse)').matches)) {
    return 'Tap Start to play. Friends join with any gamepad button.';
  }
  if (!device)
    return 'Join with Space, with Enter for the arrow keys, or with any gamepad button. Or just click Start.';
  const name = (action: string): string => describeAction(seats, 0, action);
  const steer = device.startsWith('gamepad')
    ? 'The stick'
    : ['menuUp', 'menuLeft', 'menuDown', 'menuRight'].map(name).join(' ');
  return `${name('confirm')} starts · ${steer} to choose · ${name('back')} leaves. Friends join with Enter or a gamepad button.`;
}

function countPeople(seats: Seats): number {
  return seats.list.filter((seat) => seat.taken).length;
}
