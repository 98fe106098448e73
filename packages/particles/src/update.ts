// The inner loop: it turns birth records into the arrays that a renderer reads. Only whole numbers
// cross a call here, because engines put any other number on the heap unless they inline the call.
import { FLICKS_PER_SECOND } from '@hillock/core';
import {
  ACCELERATION,
  BIRTH,
  CURVES,
  DRAG,
  END_COLOR,
  END_SIZE,
  EXTRA_STRIDE,
  FRAME,
  FRAME_COUNT,
  FRAME_RATE,
  LIFETIME,
  LOOK_STRIDE,
  MOTION_STRIDE,
  POSITION,
  ROTATION,
  SPIN,
  START_COLOR,
  START_SIZE,
  VELOCITY,
} from './layout';
import type { Pool } from './pool';

/** Brings the particles from index `first` on up to the pool's clock, and removes the dead. */
export function updateFrom(pool: Pool, first: number): void {
  const { positions, colors, sizes, ages, internal } = pool;
  const { clock, motion, looks, hasExtras } = internal;
  internal.revision++;

  let count = pool.count;
  let i = first;
  while (i < count) {
    const m = i * MOTION_STRIDE;
    const age = clock - motion[m + BIRTH];
    const lifetime = motion[m + LIFETIME];
    if (age >= lifetime) {
      replace(pool, i, --count);
      continue;
    }

    const t = age / FLICKS_PER_SECOND;
    const half = t * t * 0.5;
    const p = m + POSITION;
    const v = m + VELOCITY;
    const a = m + ACCELERATION;
    positions[i * 3] = motion[p] + motion[v] * t + motion[a] * half;
    positions[i * 3 + 1] = motion[p + 1] + motion[v + 1] * t + motion[a + 1] * half;
    positions[i * 3 + 2] = motion[p + 2] + motion[v + 2] * t + motion[a + 2] * half;
    ages[i] = t;

    const lived = age / lifetime;
    const left = 1 - lived;
    const l = i * LOOK_STRIDE;
    const from = l + START_COLOR;
    const to = l + END_COLOR;
    colors[i * 4] = looks[from] * left + looks[to] * lived;
    colors[i * 4 + 1] = looks[from + 1] * left + looks[to + 1] * lived;
    colors[i * 4 + 2] = looks[from + 2] * left + looks[to + 2] * lived;
    colors[i * 4 + 3] = looks[from + 3] * left + looks[to + 3] * lived;
    sizes[i] = looks[l + START_SIZE] * left + looks[l + END_SIZE] * lived;

    if (hasExtras[i] !== 0) applyExtras(pool, i);
    i++;
  }
  pool.count = count;
}

/** Moves the `last` particle into the slot of a dead one. */
function replace(pool: Pool, dead: number, last: number): void {
  const { motion, looks, hasExtras, extras, curves } = pool.internal;
  for (let k = 0; k < MOTION_STRIDE; k++) {
    motion[dead * MOTION_STRIDE + k] = motion[last * MOTION_STRIDE + k];
  }
  for (let k = 0; k < LOOK_STRIDE; k++) {
    looks[dead * LOOK_STRIDE + k] = looks[last * LOOK_STRIDE + k];
  }
  pool.ids[dead] = pool.ids[last];
  if ((hasExtras[dead] | hasExtras[last]) === 0) return;

  const slot = hasExtras[dead] ? extras[dead * EXTRA_STRIDE + CURVES] | 0 : -1;
  if (slot >= 0) curves.users[slot]--;
  for (let k = 0; k < EXTRA_STRIDE; k++) {
    extras[dead * EXTRA_STRIDE + k] = extras[last * EXTRA_STRIDE + k];
  }
  // A plain particle never writes these, so every slot is left with zeros.
  hasExtras[dead] = hasExtras[last];
  hasExtras[last] = 0;
  pool.rotations[dead] = pool.rotations[last] = pool.frames[dead] = pool.frames[last] = 0;
}

function applyExtras(pool: Pool, i: number): void {
  const { clock, motion, extras, curves } = pool.internal;
  const m = i * MOTION_STRIDE;
  const e = i * EXTRA_STRIDE;
  const age = clock - motion[m + BIRTH];
  const lifetime = motion[m + LIFETIME];
  const t = age / FLICKS_PER_SECOND;

  const drag = extras[e + DRAG];
  if (drag > 0) {
    // The solution of dv/dt = a − drag·v. Its series takes over where the closed form cancels.
    const x = drag * t;
    const pushed = t * t * (x < 1e-3 ? 0.5 - x / 6 + (x * x) / 24 : (x + Math.expm1(-x)) / (x * x));
    const coasted = t - drag * pushed;
    for (let k = 0; k < 3; k++) {
      pool.positions[i * 3 + k] =
        motion[m + POSITION + k] +
        motion[m + VELOCITY + k] * coasted +
        motion[m + ACCELERATION + k] * pushed;
    }
  }

  pool.rotations[i] = extras[e + ROTATION] + extras[e + SPIN] * t;

  const frameCount = extras[e + FRAME_COUNT];
  const frameRate = extras[e + FRAME_RATE];
  const played =
    frameRate > 0
      ? Math.floor(((age + 0.5) * frameRate) / FLICKS_PER_SECOND) % frameCount
      : Math.floor((age * frameCount) / lifetime);
  pool.frames[i] = extras[e + FRAME] + played;

  const slot = extras[e + CURVES] | 0;
  if (slot < 0) return;
  const { color, size } = curves.entries[slot];
  const lived = age / lifetime;
  if (color.length > 0) {
    let to = 5;
    while (color[to] <= lived) to += 5;
    const from = to - 5;
    const share = (lived - color[from]) / (color[to] - color[from]);
    for (let k = 1; k <= 4; k++) {
      pool.colors[i * 4 + k - 1] *= color[from + k] * (1 - share) + color[to + k] * share;
    }
  }
  if (size.length > 0) {
    let to = 2;
    while (size[to] <= lived) to += 2;
    const share = (lived - size[to - 2]) / (size[to] - size[to - 2]);
    pool.sizes[i] *= size[to - 1] * (1 - share) + size[to + 1] * share;
  }
}
