import type { Format, Vec3 } from '@hillock/core';
import { buildFormat } from '@hillock/core/internal';
import type { BoxId } from '../level/box';
import { MAX_BODY_SIZE, MIN_BODY_SIZE, POINT_FIELD, VELOCITY_FIELD } from '../limits';
import { copy, truncate } from '../vectors';
import { type Body, type Contact, checkBody, checkIsBody, createBody, type Mutable } from './body';

const GROUNDED = 16;
const CRUSHED = 32;

/** The format of a body, to use as a field of `defineFormat`. */
export const bodyFormat: Format<Body, { position: Vec3; velocity: Vec3; size: Vec3 }> =
  /* @__PURE__ */ buildFormat({
    tag: 'BODY',
    version: 1,
    name: 'Body',
    fields: {
      position: POINT_FIELD,
      previous: POINT_FIELD,
      velocity: VELOCITY_FIELD,
      size: { type: 'vec3', min: MIN_BODY_SIZE, max: MAX_BODY_SIZE },
      mass: { type: 'f64', min: 1e-6, max: 1e9 },
      layers: 'i32',
      mask: 'i32',
      tick: { type: 'i32', min: -1, max: 0x3fffffff },
      coyote: 'flicks',
      buffer: 'flicks',
      airJumpsUsed: { type: 'u32', max: 1e9 },
      flags: { type: 'u8', max: 63 },
      sensors: { list: 'flicks', maxLength: 2e6 },
    },
    capture(body: Body) {
      const { position, velocity, size, mass, sensors } = body;
      const { previous, tick, coyote, buffer, airJumpsUsed, flags } = body.internal;
      return {
        position,
        previous,
        velocity,
        size,
        mass,
        layers: signed(body.layers),
        mask: signed(body.mask),
        tick,
        coyote,
        buffer,
        airJumpsUsed,
        flags: flags | (body.grounded ? GROUNDED : 0) | (body.crushed ? CRUSHED : 0),
        sensors,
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
      internal.isCalm = false;
      internal.coyote = saved.coyote;
      internal.buffer = saved.buffer;
      internal.airJumpsUsed = saved.airJumpsUsed | 0;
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

/** Layers written as an unsigned number. Anything else is left for the field to refuse. */
function signed(bits: number): number {
  return bits >>> 0 === bits ? bits | 0 : bits;
}
