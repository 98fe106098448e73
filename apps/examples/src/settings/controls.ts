// The game's actions: their kinds, what they are called, and what works them until a player rebinds.
import { createSeats } from '@hillock/input';

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8];

export const seats = createSeats({
  max: 2,
  splitKey: 'ShiftRight',
  actions: { move: 'axis2', aim: 'angle', grow: 'axis', dash: 'press', block: 'hold' },
  bindings: {
    keyboard: {
      aimUp: ['I'],
      aimDown: ['K'],
      aimLeft: ['J'],
      aimRight: ['L'],
      growMore: ['WheelUp'],
      growLess: ['WheelDown'],
      dash: ['Space'],
      block: ['ShiftLeft'],
      menu: ['Escape'],
      ...Object.fromEntries(SLOTS.map((slot) => [`emote${slot}`, [`Digit${slot}`]])),
    },
    keyboard2: { dash: ['Enter'], block: ['ShiftRight'], menu: ['Backspace'] },
    gamepad: {
      aimUp: ['Axis3-'],
      aimDown: ['Axis3+'],
      aimLeft: ['Axis2-'],
      aimRight: ['Axis2+'],
      growMore: ['Button7'],
      growLess: ['Button6'],
      dash: ['Button0'],
      block: ['Button4'],
      menu: ['Button9'],
    },
  },
});

export const EMOTES = ['Hello', 'Thanks', 'Sorry', 'Follow me', 'Wait', 'Help', 'Nice', 'Bye'];

/** What players may rebind, in the order of the list. */
export const LABELS = {
  moveForward: 'Move up',
  moveBack: 'Move down',
  moveLeft: 'Move left',
  moveRight: 'Move right',
  dash: 'Dash',
  block: 'Block',
  aimUp: 'Aim up',
  aimDown: 'Aim down',
  aimLeft: 'Aim left',
  aimRight: 'Aim right',
  growMore: 'Grow',
  growLess: 'Shrink',
  ...Object.fromEntries(SLOTS.map((slot) => [`emote${slot}`, `Say “${EMOTES[slot - 1]}”`])),
};
