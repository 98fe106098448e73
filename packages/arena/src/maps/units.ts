// Levels come in centimetres, in inches, with z up, and from far out on a survey's grid.
import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import {
  checkObject,
  checkOneOf,
  checkPositive,
  checkVector,
  copyOf,
} from '@hillock/core/internal';
import type { Geometry } from '@hillock/physics';
import { vec3 } from 'gl-matrix';
import { type ArenaPartOptions, countTriangles } from '../map/read-parts';
import { checkAs } from '../setup/groups';
import { MAX_EXTENT } from '../setup/limits';
import { normalOf } from '../stage/triangles';

/** How a level's numbers become the map's: less `origin`, turned so that `up` is y, times `scale`. */
export interface LevelUnits {
  /** Metres in one of the level's units. 1 by default. */
  readonly scale: number;
  /** `'y'` by default. With `'z'`, the level's x, y and z become x, −z and y. */
  readonly up: 'y' | 'z';
  /** The point of the level that becomes the map's origin. */
  readonly origin: ReadonlyVec3;
}

/** A level whose longest side is within these is taken to be in metres. */
const SMALLEST = 5;
const LARGEST = 600;
const USUAL_SIZE = 50;

/** Other scales, each with how much likelier than the rest it is. */
const SCALES = [
  [0.01, 2],
  [0.001, 1.5],
  [0.0254, 1],
  [10, 1],
  [100, 1.5],
  [1000, 1],
];

/** The triangles that a guess looks at, at most. */
const SAMPLES = 20_000;

/** Guesses from a level's size and faces. The result can be spread into the options of `buildArenaMap`. */
export function guessLevelUnits(geometry: Geometry): LevelUnits {
  checkObject('guessLevelUnits', 'geometry', geometry);
  return guessFrom(checkAs('guessLevelUnits', () => sampleTriangles([geometry])));
}

/** The end of a complaint about a level that other units would suit better. */
export function adviseOnUnits(parts: readonly ArenaPartOptions[], given: LevelUnits): string {
  const { scale, up, origin } = guessFrom(sampleTriangles(parts));
  const advice = [
    scale !== given.scale && `scale: ${scale}`,
    up !== given.up && `up: '${up}'`,
    vec3.distance(origin, given.origin) * scale > MAX_EXTENT / 2 &&
      `origin: [${[...origin].join(', ')}]`,
  ].filter(Boolean);
  return advice.length > 0 ? ` Try { ${advice.join(', ')} }.` : '';
}

export function readUnits(
  fn: string,
  { scale = 1, up = 'y', origin = [0, 0, 0] }: Partial<LevelUnits>,
): LevelUnits {
  checkVector(fn, 'origin', origin, 3);
  return {
    scale: checkPositive(fn, 'scale', scale),
    up: checkOneOf(fn, 'up', up, ['y', 'z']),
    origin: copyOf(origin),
  };
}

export function convertPoint(point: ArrayLike<number>, { scale, up, origin }: LevelUnits): Vec3 {
  const x = (point[0] - origin[0]) * scale;
  const y = (point[1] - origin[1]) * scale;
  const z = (point[2] - origin[2]) * scale;
  return up === 'y' ? [x, y, z] : [x, z, -y];
}

export function convertPart(part: ArenaPartOptions, units: LevelUnits): ArenaPartOptions {
  const { positions: given, motion } = part;
  if (units.scale === 1 && units.up === 'y' && vec3.length(units.origin) === 0) return part;
  const positions = new Float64Array(given.length);
  for (let at = 0; at < given.length; at += 3) {
    positions.set(convertPoint([given[at], given[at + 1], given[at + 2]], units), at);
  }
  if (!motion?.pivot) return { ...part, positions };
  const pivot = convertPoint(motion.pivot, units);
  const travel = convertPoint(motion.travel ?? [0, 0, 0], { ...units, origin: [0, 0, 0] });
  return { ...part, positions, motion: { ...motion, pivot, travel } };
}

function guessFrom(triangles: Vec3[][]): LevelUnits {
  if (triangles.length === 0) return { scale: 1, up: 'y', origin: [0, 0, 0] };
  // A sky box or a stray vertex says nothing of the level, so the outermost corners are left out.
  const spans = [0, 1, 2].map((axis) => {
    const sorted = Float64Array.from(triangles.flat(), (corner) => corner[axis]).sort();
    const outliers = Math.floor(sorted.length / 100);
    return [sorted[outliers], sorted[sorted.length - 1 - outliers]];
  });
  const size = spans.map(([least, greatest]) => greatest - least);
  const middle = spans.map(([least, greatest]) => Math.round((least + greatest) / 2)) as Vec3;
  const scale = guessScale(Math.max(...size));
  const isFarOut = vec3.length(middle) * scale > MAX_EXTENT / 2;
  return { scale, up: isZUp(triangles, size) ? 'z' : 'y', origin: isFarOut ? middle : [0, 0, 0] };
}

function guessScale(longest: number): number {
  if (longest === 0 || (longest >= SMALLEST && longest <= LARGEST)) return 1;
  const misfit = ([scale, likelihood]: number[]): number =>
    Math.abs(Math.log((longest * scale) / USUAL_SIZE)) - Math.log(likelihood);
  return SCALES.reduce((best, each) => (misfit(each) < misfit(best) ? each : best))[0];
}

/** A level is wider than it is tall, and has more floor than wall facing any one way. */
function isZUp(triangles: Vec3[][], [width, height, depth]: number[]): boolean {
  const facing = [0, 0, 0];
  for (const normal of triangles.map(normalOf)) {
    for (let axis = 0; axis < 3; axis++) facing[axis] += Math.abs(normal[axis]);
  }
  return depth < 0.75 * Math.min(width, height) && facing[2] > 1.5 * facing[1];
}

/** Evenly spaced triangles, less any that is not all finite numbers. */
function sampleTriangles(parts: readonly ArenaPartOptions[]): Vec3[][] {
  const counts = parts.map((part) => countTriangles('geometry', part));
  const stride = Math.ceil(counts.reduce((sum, count) => sum + count, 1) / SAMPLES);
  return parts
    .flatMap(({ positions, indices }, part) =>
      Array.from({ length: Math.ceil(counts[part] / stride) }, (_, sample) =>
        [0, 1, 2].map((corner): Vec3 => {
          const at = sample * stride * 3 + corner;
          const first = (indices ? indices[at] : at) * 3;
          return [positions[first], positions[first + 1], positions[first + 2]];
        }),
      ),
    )
    .filter((corners) => corners.flat().every(Number.isFinite));
}
