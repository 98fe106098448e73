import { createSeats, drainEvents, keyDown, keyUp, setGamepads } from '@hillock/input';

export const TICK = 1 / 60;
export const [SOUTH, EAST, WEST, LEFT_TRIGGER, RIGHT_TRIGGER, START] = [0, 1, 2, 6, 7, 9];

/** A gamepad as a browser reports it, with the buttons in `down` held. */
export function pad(index, { down = [], axes = [0, 0, 0, 0], ...rest } = {}) {
  const buttons = Array.from({ length: 17 }, (_, i) => ({
    pressed: down.includes(i),
    value: Number(down.includes(i)),
  }));
  return { id: 'Pad', index, connected: true, mapping: 'standard', axes, buttons, ...rest };
}

export function tap(seats, code) {
  keyDown(seats, code);
  keyUp(seats, code);
}

export function withKeyboard(options) {
  const seats = createSeats(options);
  tap(seats, 'Space');
  drainEvents(seats);
  return seats;
}

/** Seats a gamepad for each id, in order. */
export function withPads(ids = ['Pad'], options = {}) {
  const seats = createSeats(options);
  for (const down of [[SOUTH], []]) {
    setGamepads(
      seats,
      ids.map((id, index) => pad(index, { id, down })),
    );
  }
  drainEvents(seats);
  return seats;
}

export const devices = (seats) =>
  seats.list.filter((seat) => seat.taken).map((seat) => seat.device);
