import { defineFormat, type Format, type SavedFields, type Vec3 } from '@hillock/core';
import { ODOMETER_FIELD } from '../level/changes';
import type { BoxId } from '../level/piece';
import { POINT_FIELD, VELOCITY_FIELD } from '../limits';
import { truncate } from '../lists';
import { copy, isZero, ZERO } from '../vectors';
import { type Body, checkBody, checkIsBody, createBody, PLANES, unlock } from './body';
import { copyMoves, createMoves, hasMoves, MODES } from './moves';

// The bits of `flags`.
const JUMPING = 1;
const DROPPING = 2;
const RIDING = 4;
const WAS_RIDING = 8;
const GROUNDED = 16;
const CRUSHED = 32;

const NO_MOVES = /* @__PURE__ */ createMoves();

const KEPT_FIELDS = {
  position: POINT_FIELD,
  previous: POINT_FIELD,
  velocity: VELOCITY_FIELD,
  size: { type: 'vec3', min: 1e-3, max: 1e4 },
  mass: { type: 'f64', min: 1e-6, max: 1e9 },
  layers: 'i32',
  mask: 'i32',
  tick: { type: 'i32', min: -1, max: 0x3fffffff },
} as const;

const V1_LAST_FIELDS = {
  coyote: 'flicks',
  buffer: 'flicks',
  airJumpsUsed: { type: 'u32', max: 1e9 },
  flags: { type: 'u8', max: 63 },
  sensors: { list: 'u53', maxLength: 2e6 },
} as const;

const MOVES_FIELDS = {
  offWall: { type: 'vec3', min: -2, max: 2 },
  coyote: 'flicks',
  buffer: 'flicks',
  wallCoyote: 'flicks',
  wallLock: 'flicks',
  dash: 'flicks',
  dashWait: 'flicks',
  airJumpsUsed: { type: 'u32', max: 1e9 },
  airDashesUsed: { type: 'u32', max: 1e9 },
  ladder: 'u53',
  isLeaping: 'bool',
} as const;

const V2_LAST_FIELDS = {
  flags: { type: 'u8', max: 63 },
  sensors: { list: 'u53', maxLength: 2e6 },
  mode: { oneOf: MODES },
  jumped: 'bool',
  landed: 'bool',
  facing: { type: 'vec3', min: -2, max: 2 },
  /** Null while all of them are zero, as they mostly are. */
  moves: { nullable: { fields: MOVES_FIELDS } },
  plane: { oneOf: PLANES },
  wall: { nullable: { type: 'vec3', min: -2, max: 2 } },
  supportId: 'u53',
  supportReading: { nullable: ODOMETER_FIELD },
} as const;

type SavedBody = SavedFields<typeof KEPT_FIELDS & typeof V2_LAST_FIELDS>;
type SavedV1Body = SavedFields<typeof KEPT_FIELDS & typeof V1_LAST_FIELDS>;

/** The format of a body, to use as a field of `defineFormat`. */
export const bodyFormat: Format<Body, { position: Vec3; velocity: Vec3; size: Vec3 }> =
  /* @__PURE__ */ defineFormat({
    tag: 'BODY',
    version: 2,
    name: 'Body',
    fields: /* @__PURE__ */ Object.assign({}, KEPT_FIELDS, V2_LAST_FIELDS),
    upgrades: {
      1: { fields: /* @__PURE__ */ Object.assign({}, KEPT_FIELDS, V1_LAST_FIELDS), upgrade },
    },
    capture,
    restore,
  });

/** The body as bytes: a view of `out` when it fits. */
export function saveBody(body: Body, out?: Uint8Array): Uint8Array<ArrayBuffer> {
  checkBody('saveBody', body);
  return bodyFormat.save(body, out);
}

/** Reads a saved body, in place when given `into`. Bad bytes throw a `FormatError`. */
export function loadBody(bytes: Uint8Array, into?: Body): Body {
  if (into !== undefined) checkIsBody('loadBody', into);
  return bodyFormat.load(bytes, into);
}

function capture(body: Body): SavedBody {
  const { position, velocity, size, mass, sensors, internal } = unlock(body);
  const { previous, tick, moves, wall, supportId, supportReading: reading } = internal;
  const hasMoved =
    supportId !== 0 && reading && (reading.turned !== 0 || !isZero(reading.travelled));
  return {
    position,
    previous,
    velocity,
    size,
    mass,
    layers: signed(body.layers),
    mask: signed(body.mask),
    tick,
    flags:
      (internal.isJumping ? JUMPING : 0) |
      (internal.isDropping ? DROPPING : 0) |
      (internal.isRiding ? RIDING : 0) |
      (internal.wasRiding ? WAS_RIDING : 0) |
      (body.grounded ? GROUNDED : 0) |
      (body.crushed ? CRUSHED : 0),
    sensors,
    mode: body.mode,
    jumped: body.jumped,
    landed: body.landed,
    facing: moves.facing,
    moves: hasMoves(moves) ? moves : null,
    plane: body.plane,
    wall: isZero(wall) ? null : wall,
    supportId,
    supportReading: hasMoved ? reading : null,
  };
}

function restore(saved: SavedBody, into: Body = createBody()): Body {
  const body = unlock(into);
  copy(body.position, saved.position);
  copy(body.velocity, saved.velocity);
  copy(body.size, saved.size);
  body.mass = saved.mass;
  body.layers = saved.layers | 0;
  body.mask = saved.mask | 0;
  body.plane = saved.plane;
  body.grounded = (saved.flags & GROUNDED) !== 0;
  body.crushed = (saved.flags & CRUSHED) !== 0;
  body.mode = saved.mode;
  body.jumped = saved.jumped;
  body.landed = saved.landed;
  body.turned = 0;
  truncate(body.contacts, 0);
  truncate(body.entered, 0);
  truncate(body.exited, 0);
  truncate(body.sensors, 0);
  for (const id of saved.sensors) body.sensors.push(id as BoxId);

  const { internal } = body;
  copy(internal.previous, saved.previous);
  copy(internal.wall, saved.wall ?? ZERO);
  copy(internal.moves.facing, saved.facing);
  copyMoves(internal.moves, saved.moves ?? NO_MOVES);
  internal.tick = saved.tick | 0;
  internal.isJumping = (saved.flags & JUMPING) !== 0;
  internal.isDropping = (saved.flags & DROPPING) !== 0;
  internal.isRiding = (saved.flags & RIDING) !== 0;
  internal.wasRiding = (saved.flags & WAS_RIDING) !== 0;
  internal.supportId = saved.supportId;
  internal.supportReading = saved.supportReading;
  internal.footing.rules = null;
  return body;
}

function upgrade({ coyote, buffer, airJumpsUsed, ...kept }: SavedV1Body): SavedBody {
  return {
    ...kept,
    mode: kept.flags & GROUNDED ? 'ground' : 'air',
    jumped: false,
    landed: false,
    facing: [0, 0, 0],
    moves: { ...createMoves(), coyote, buffer, airJumpsUsed },
    plane: null,
    wall: null,
    supportId: 0,
    supportReading: null,
  };
}

/** Layers written as an unsigned number. Anything else is left for the field to refuse. */
function signed(bits: number): number {
  return bits >>> 0 === bits ? bits | 0 : bits;
}
