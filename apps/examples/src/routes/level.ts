// A walled yard with a gate, a terrace and its bridge, and pillars that only a jumper gets to.
import type { Vec3 } from '@hillock/navigation';
import type { BoxOptions } from '@hillock/physics';

function span(min: Vec3, max: Vec3, extra: Partial<BoxOptions> = {}): BoxOptions {
  const center = min.map((low, axis) => (low + max[axis]) / 2) as Vec3;
  const size = min.map((low, axis) => max[axis] - low) as Vec3;
  return { center, size, ...extra };
}

export const GATE: BoxOptions = span([-4.3, 0, 4], [-3.7, 3, 8]);

export const SCENERY: BoxOptions[] = [
  span([-18, -1.5, -12], [10, 0, 12]),
  // The wall, with the gate in it.
  span([-4.4, 0, -6], [-3.6, 3, 4]),
  span([-4.4, 0, 8], [-3.6, 3, 12]),
  // Stairs, the terrace, the bridge and the ramp are the long way round.
  ...[1, 2, 3, 4, 5, 6, 7].map((step) => span([-17, 0, -7], [-13, step * 0.375, -step * 0.7 - 1])),
  span([-18, 0, -12], [-9, 3, -7]),
  span([-9, 2.6, -11], [3, 3, -7.5]),
  span([3, 0, -12], [10, 3, -7]),
  span([6, 0, -7], [10, 3, 0], { ramp: '-z' }),
  // Crates.
  span([-12, 0, 1], [-9, 1.5, 4], { rotation: [0, 0.26, 0, 0.966] }),
  span([0, 0, -2], [3, 1.6, 1]),
  // Pillars, over the drop.
  span([12.5, -1.5, 6], [16, 0.5, 10]),
  span([15, -1.5, 0], [19, 2, 3.5]),
  span([12.5, -1.5, -8], [17.5, 3.5, -2.5]),
];
