import { ARENA_TICK_RATE, type ArenaInput, type ArenaMode, arenaCommands } from '@hillock/arena';
import {
  createInput,
  createSeats,
  describeAction,
  readInputs,
  type Seats,
  takePress,
} from '@hillock/input';
import type { TouchButton } from '@hillock/input/dom';
import { listSeatsInPlay, type Page, type Session } from './page';

const IDLE = createInput();

/** Seats with the demo's own actions, and keys to aim with for those who have no mouse. */
export function createArenaSeats(max: number): Seats {
  return createSeats({
    max,
    splitKey: 'ShiftRight',
    bindings: {
      keyboard: {
        lookLeft: ['KeyJ'],
        lookRight: ['KeyL'],
        lookUp: ['KeyI'],
        lookDown: ['KeyK'],
        shoot: ['Mouse0', 'KeyF'],
        pause: ['Escape'],
        scores: ['Tab'],
        nextWeapon: ['KeyQ'],
        dropBomb: ['KeyG'],
        showRoutes: ['KeyC'],
      },
      keyboard2: { scores: ['Backslash'], nextWeapon: ['Quote'], dropBomb: ['Semicolon'] },
      gamepad: {
        pause: ['Button9'],
        scores: ['Button8'],
        nextWeapon: ['Button3'],
        dropBomb: ['Button1'],
      },
    },
  });
}

export function touchButtonsFor(mode: ArenaMode): TouchButton[] {
  const basics = [{ action: 'shoot' }, { action: 'jump' }];
  return mode === 'hill'
    ? basics
    : [...basics, { action: 'use' }, { action: 'nextWeapon', label: 'Swap' }];
}

/** One line on how to play, in the words of a seat's own device. */
export function describeControls(seats: Seats, seat: number): string {
  const { device } = seats.list[seat];
  if (device === 'touch') return 'Left thumb moves · right thumb looks';
  const name = (action: string): string => describeAction(seats, seat, action);
  const isPad = device?.startsWith('gamepad');
  const move = isPad
    ? 'Left stick'
    : ['moveForward', 'moveLeft', 'moveBack', 'moveRight'].map(name).join('');
  const turnKeys = `${name('lookLeft')} ${name('lookRight')}`;
  const look = isPad ? 'Right stick' : device === 'keyboard' ? `Mouse or ${turnKeys}` : turnKeys;
  return `${move} move · ${look} aim · ${name('jump')} jump · ${name('shoot')} shoot`;
}

/** One tick's input for each person here. Someone in a menu sends only what they chose in it. */
export function readArenaInputs(page: Page, session: Session): (ArenaInput | null)[] {
  const devices = readInputs(page.seats, 1 / ARENA_TICK_RATE);
  const inPlay = listSeatsInPlay(page);
  return session.locals.map((_, seat) => {
    if (!inPlay.includes(seat)) return null;
    const person = page.people[seat];
    const inMenu = page.menus.length > 0 || page.highlight !== null || person.shopping;
    const input = { ...(inMenu ? IDLE : (devices[seat] ?? IDLE)), command: 0, bot: false };
    for (const action of ['nextWeapon', 'dropBomb'] as const) {
      if (takePress(page.seats, action, seat) && !inMenu)
        person.commands.push(arenaCommands[action]);
    }
    input.command = person.commands.shift() ?? 0;
    return input;
  });
}
