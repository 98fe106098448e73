// One skier, steered by whichever device was used last.
import { assignSeat, createSeats, readInputs, type Seats } from '@hillock/input';
import { attachInput, createTouchControls, type TouchControls } from '@hillock/input/dom';

export interface Controls {
  readonly seats: Seats;
  readonly touch: TouchControls;
  poll(): void;
  /** The heading that the player is asking for, in radians from straight downhill. */
  readLean(dt: number): number;
  remove(): void;
}

/** A tap nudges the skis, and holding on swings them round into a carve that sheds speed. */
const NUDGE = 0.2;
const CARVE = 1.2;
const SECONDS_TO_CARVE = 0.9;

export function createControls(parent: HTMLElement): Controls {
  const seats = createSeats({
    max: 1,
    joinable: false,
    splitKeyboard: false,
    bindings: {
      keyboard: { pause: ['Escape', 'KeyP'], back: [] },
      gamepad: {
        moveLeft: ['Axis0-', 'Button14'],
        moveRight: ['Axis0+', 'Button15'],
        pause: ['Button9'],
      },
    },
  });
  assignSeat(seats, 0, 'keyboard');
  const devices = attachInput(seats, { element: parent });
  // The style sheet stretches these over the two halves of the screen, for a thumb or a mouse.
  const buttons = [
    { action: 'moveLeft', label: '' },
    { action: 'moveRight', label: '' },
  ];
  const touch = createTouchControls(seats, { parent, move: false, look: 'none', buttons });
  let held = 0;

  return {
    seats,
    touch,
    poll() {
      // Taking a seat drops a device's presses, so its first has had a frame to be read.
      if (seats.lastDevice) assignSeat(seats, 0, seats.lastDevice);
      devices.poll();
    },
    readLean(dt) {
      const [{ moveX }] = readInputs(seats, dt);
      // `held` has the sign of the side, and starts again when that changes.
      held = moveX * held > 0 ? held + Math.sign(moveX) * dt : Math.sign(moveX) * dt;
      const swing = Math.min(1, Math.abs(held) / SECONDS_TO_CARVE);
      return moveX * (NUDGE + (CARVE - NUDGE) * swing * swing);
    },
    remove() {
      touch.remove();
      devices.detach();
    },
  };
}
