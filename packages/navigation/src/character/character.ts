// What a mesh and a follower need to know of a character. The names and defaults are physics'.
import { cos, type ReadonlyVec3, sin, type Vec3 } from '@hillock/core';
import { checkKeys, checkNumber, checkVector, copyOf } from '@hillock/core/internal';

/** The parts of a physics tuning that routes depend on. A whole tuning may be given. */
export interface NavTuning {
  readonly gravity?: number;
  readonly jumpSpeed?: number;
  readonly maxSpeed?: number;
  readonly acceleration?: number;
  readonly friction?: number;
  readonly stepHeight?: number;
  readonly maxSlope?: number;
  readonly airControl?: number;
  readonly maxFallSpeed?: number | null;
  readonly landingTolerance?: number;
}

/** Who is to walk a mesh: what you give to `createBody` and to `stepCharacter`. */
export interface NavCharacterOptions {
  /** A 1 m cube by default, and for `null`, which is the size of a mesh from polygons. */
  readonly size?: ReadonlyVec3 | null;
  /** Physics' `defaultTuning` by default. */
  readonly tuning?: NavTuning;
}

export type Character = Readonly<typeof DEFAULTS & { size: Readonly<Vec3> }>;

export const MIN_SIZE = 1e-3;
export const MAX_SIZE = 1e4;
export const MAX_RATE = 1e9;

const DEFAULTS = {
  gravity: 20,
  jumpSpeed: 10,
  maxSpeed: 5,
  acceleration: 20,
  friction: 5,
  stepHeight: 0.5,
  maxSlope: 0.7853981633974483,
  airControl: 1,
  maxFallSpeed: MAX_RATE,
};

/** The rest of a tuning. No follower relies on these. */
const UNUSED = {
  airJumps: 0,
  landingTolerance: 0,
  coyoteTime: 0,
  jumpBuffer: 0,
  jumpCut: 0,
  liftMomentum: 0,
  wallSlideSpeed: 0,
  wallJumpSpeed: 0,
  wallJumpLock: 0,
  climbSpeed: 0,
  dashSpeed: 0,
  dashTime: 0,
  dashCooldown: 0,
  airDashes: 0,
};

const TUNING_KEYS = /* @__PURE__ */ Object.assign({}, DEFAULTS, UNUSED);

export function readCharacter(fn: string, options: NavCharacterOptions): Character {
  const { tuning = {} } = options;
  const size = options.size ?? [1, 1, 1];
  checkVector(fn, 'size', size, 3, MIN_SIZE, MAX_SIZE);
  checkKeys(fn, 'tuning', tuning, TUNING_KEYS);
  const read = (key: keyof typeof DEFAULTS, max = MAX_RATE): number =>
    checkNumber(fn, `tuning.${key}`, tuning[key] ?? DEFAULTS[key], 0, max);
  return {
    size: copyOf(size),
    gravity: read('gravity'),
    jumpSpeed: read('jumpSpeed'),
    maxSpeed: read('maxSpeed'),
    acceleration: read('acceleration'),
    friction: read('friction'),
    stepHeight: read('stepHeight'),
    maxSlope: read('maxSlope', Math.PI / 2),
    airControl: read('airControl'),
    maxFallSpeed: Math.min(read('maxFallSpeed', Infinity), MAX_RATE),
  };
}

/** The lesser of a body's two level extents. */
export function widthOf({ size }: Character): number {
  return Math.min(size[0], size[2]);
}

/** The least y of a unit normal that can be stood on. Just `maxSlope` passes, however it was rounded. */
export function leastNormalY({ maxSlope }: Character): number {
  return Math.max(cos(maxSlope) - 1e-6, 0.01);
}

/** The most that ground which can be stood on climbs in a metre. */
export function maxGradientOf({ maxSlope }: Character): number {
  return sin(maxSlope) / Math.max(cos(maxSlope), 0.25);
}

/** How far a box's feet can be from the height of the mesh under its middle, on stairs or a slope. */
export function rideHeightOf(character: Character): number {
  const { size, stepHeight } = character;
  const spread = Math.min(size[0] + size[2], 4 * widthOf(character));
  return stepHeight + (spread / 2) * maxGradientOf(character);
}
