// The level that every physics benchmark uses, and characters that wander in it.
import { createRandom, nextFloat, type Vec3 } from '@hillock/core';
import {
  addBox,
  type Body,
  createBody,
  createLevel,
  type Level,
  overlapBox,
} from '@hillock/physics';

export const DT = 1 / 60;

export interface Field {
  width: number;
  /** The floor comes first. */
  boxes: { center: Vec3; size: Vec3 }[];
  level: Level;
}

export interface Walker {
  body: Body;
  input: { moveX: number; moveZ: number; jump: boolean };
}

/** Boxes of 1 to 4 m on a floor, one to every 40 m². */
export function createField(count: number): Field {
  const random = createRandom('field');
  const width = Math.sqrt(count * 40);
  const boxes: Field['boxes'] = [{ center: [0, -0.5, 0], size: [width + 200, 1, width + 200] }];
  for (let i = 0; i < count; i++) {
    const size = [0, 1, 2].map(() => 1 + 3 * nextFloat(random)) as Vec3;
    const [x, z] = [0, 1].map(() => (nextFloat(random) - 0.5) * width);
    boxes.push({ center: [x, size[1] / 2, z], size });
  }
  const level = createLevel();
  for (const box of boxes) addBox(level, box);
  return { width, boxes, level };
}

/** Places on the floor, all over the field, where a 1 m cube is clear of every box. */
export function findClearings({ level, width }: Field, count: number): Vec3[] {
  const random = createRandom('clearings');
  const places: Vec3[] = [];
  while (places.length < count) {
    const position: Vec3 = [
      (nextFloat(random) - 0.5) * width,
      0,
      (nextFloat(random) - 0.5) * width,
    ];
    if (overlapBox(level, { position, size: [1.2, 1, 1.2] }).length === 0) places.push(position);
  }
  return places;
}

export function createWalkers(field: Field, count: number): Walker[] {
  return findClearings(field, count).map((position, i) => ({
    body: createBody({ position }),
    input: { moveX: Math.cos(i), moveZ: Math.sin(i), jump: false },
  }));
}

/** Each walker turns once a second and jumps every four, at a moment of its own. */
export function direct({ input }: Pick<Walker, 'input'>, index: number, tick: number): void {
  const beat = tick + index;
  input.jump = beat % 240 === 0;
  if (beat % 60 !== 0) return;
  input.moveX = Math.cos(index + beat / 30);
  input.moveZ = Math.sin(index + beat / 30);
}

/** Walls the field in. */
export function fence(field: Field): Field {
  const { level, width } = field;
  for (const edge of [-width / 2 - 1, width / 2 + 1]) {
    addBox(level, { center: [edge, 10, 0], size: [1, 20, width + 3] });
    addBox(level, { center: [0, 10, edge], size: [width + 3, 20, 1] });
  }
  return field;
}
