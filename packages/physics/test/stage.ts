import { addBox, createBody, createLevel, stepCharacter, stepLevel } from '@hillock/physics';

export const DT = 1 / 60;

/** How many times longer than usual the sweeps are. */
export const RUNS = Number(process.env.HILLOCK_FUZZ ?? 1);
export const seeds = (count) => Array.from({ length: count * RUNS }, (_, seed) => seed);

/** A level with a floor at y = 0. Boxes and bodies are placed relative to (origin, 0, origin). */
export function createStage({ origin = 0, floor = true } = {}) {
  const level = createLevel();
  const place = ([x, y, z]) => [x + origin, y, z + origin];
  const box = (center, size, more = {}) => addBox(level, { center: place(center), size, ...more });
  return {
    level,
    box,
    floor: floor && box([0, -0.5, 0], [400, 1, 400]),
    body: (position = [0, 0, 0], more = {}) => createBody({ position: place(position), ...more }),
    at: ({ position: [x, y, z] }) => [x - origin, y, z - origin],
    /** Plays `steps` steps of one input, and calls `each` after every one. */
    play(body, input, steps, { dt = DT, tuning, each } = {}) {
      for (let i = 0; i < steps; i++) {
        stepLevel(level, dt);
        stepCharacter(level, body, input, dt, tuning);
        each?.(i);
      }
    },
  };
}

export const sides = (body) => body.contacts.map((contact) => contact.side).sort();

/** Rounded to a micrometre, for comparing vectors. */
export const rounded = (vector) => [...vector].map((part) => Math.round(part * 1e6) / 1e6 + 0);
