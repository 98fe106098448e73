import { defineFormat, type Format, type SavedFields, type Vec3 } from '@hillock/core';
import { ODOMETER_FIELD } from '../level/changes';
import type { BoxId } from '../level/piece';
import { POINT_FIELD, VELOCITY_FIELD } from '../limits';
import { copy, isZero, truncate, zero } from '../vectors';
import {
  type Body,
  type Contact,
  checkBody,
  checkIsBody,
  createBody,
  type Mutable,
  PLANES,
} from './body';
import { copyMoves, createMoves, hasMoves, MODES } from './moves';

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
    capture(body: Body) {
      const { position, velocity, size, mass, sensors } = body;
      const { previous, tick, moves, flags } = body.internal;
      const { wall, supportId, supportReading } = body.internal;
      const hasMoved =
        supportId !== 0 && (supportReading.turned !== 0 || !isZero(supportReading.travelled));
      return {
        position,
        previous,
        velocity,
        size,
        mass,
        layers: signed(body.layers),
        mask: signed(body.mask),
        tick,
        flags: flags | (body.grounded ? GROUNDED : 0) | (body.crushed ? CRUSHED : 0),
        sensors,
        mode: body.mode,
        jumped: body.jumped,
        landed: body.landed,
        facing: moves.facing,
        moves: hasMoves(moves) ? moves : null,
        plane: body.plane,
        wall: isZero(wall) ? null : wall,
        supportId,
        supportReading: hasMoved ? supportReading : null,
      };
    },
    restore(saved, into: Body | undefined): Body {
      const body: Mutable<Body> = into ?? createBody();
      const { internal } = body;
      copy(body.position, saved.position);
      copy(body.velocity, saved.velocity);
      copy(body.size as Vec3, saved.size);
      copy(internal.previous, saved.previous);
      body.mass = saved.mass;
      body.layers = saved.layers | 0;
      body.mask = saved.mask | 0;
      body.grounded = (saved.flags & GROUNDED) !== 0;
      body.crushed = (saved.flags & CRUSHED) !== 0;
      internal.tick = saved.tick | 0;
      body.plane = saved.plane;
      body.turned = 0;
      if (saved.wall) copy(internal.wall, saved.wall);
      else zero(internal.wall);
      internal.supportId = saved.supportId;
      internal.supportReading.turned = saved.supportReading?.turned ?? 0;
      if (saved.supportReading)
        copy(internal.supportReading.travelled, saved.supportReading.travelled);
      else zero(internal.supportReading.travelled);
      body.mode = saved.mode;
      body.jumped = saved.jumped;
      body.landed = saved.landed;
      copyMoves(internal.moves, saved.moves ?? NO_MOVES);
      copy(internal.moves.facing, saved.facing);
      internal.flags = saved.flags & (GROUNDED - 1);
      truncate(body.contacts as Contact[], 0);
      truncate(body.entered as BoxId[], 0);
      truncate(body.exited as BoxId[], 0);
      truncate(body.sensors as BoxId[], 0);
      for (const id of saved.sensors) (body.sensors as BoxId[]).push(id as BoxId);
      return body;
    },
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

function upgrade({
  coyote,
  buffer,
  airJumpsUsed,
  ...kept
}: SavedFields<typeof KEPT_FIELDS & typeof V1_LAST_FIELDS>): SavedFields<
  typeof KEPT_FIELDS & typeof V2_LAST_FIELDS
> {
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
