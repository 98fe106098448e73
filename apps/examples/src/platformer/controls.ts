// One player, on whichever of a keyboard, a gamepad and a touch screen is to hand.
import { assignSeat, createSeats, readActions } from '@hillock/input';
import { attachInput, createTouchControls } from '@hillock/input/dom';
import type { CharacterInput } from '@hillock/physics';

/** How far a stick must lean to climb, so that running past a ladder does not grab it. */
const LEAN = 0.5;

/** Gives a function that reads the input of one tick. */
export function attachControls(element: HTMLElement): (dt: number) => CharacterInput {
  const seats = createSeats({
    actions: { move: 'axis2', jump: 'press', jumpHeld: 'hold', dash: 'press' },
    square: ['move'],
    splitKeyboard: false,
    bindings: {
      keyboard: { jump: ['Space', 'KeyZ'], dash: ['ShiftLeft', 'ShiftRight', 'KeyX'] },
      gamepad: { dash: ['Button2', 'Button5', 'Button7'] },
    },
  });
  assignSeat(seats, 0, 'keyboard');
  assignSeat(seats, 1, 'gamepad0');
  assignSeat(seats, 2, 'touch');
  const page = attachInput(seats, { element });
  if (matchMedia('(pointer: coarse)').matches)
    createTouchControls(seats, { parent: element, look: 'none' });

  return (dt) => {
    page.poll();
    const devices = readActions(seats, dt);
    const [x, y] = [0, 1].map((axis) => devices.reduce((sum, { move }) => sum + move[axis], 0));
    const jump = devices.some((device) => device.jump);
    return {
      moveX: x,
      climb: Math.abs(y) > LEAN ? Math.sign(y) : 0,
      jump,
      jumpHeld: devices.some((device) => device.jumpHeld),
      dash: devices.some((device) => device.dash),
      drop: jump && y < -LEAN,
    };
  };
}
