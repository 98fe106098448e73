// Each is sized in metres and aimed up. Spread one to change it: `{ ...sparksPreset, speed: 2 }`.

import { deepFreeze } from '@hillock/core/internal';
import type { EffectOptions } from './options';

/** A burst of hot sparks off a surface. Draw it additively, stretched. */
export const sparksPreset: EffectOptions = /* @__PURE__ */ deepFreeze<EffectOptions>({
  bursts: [{ count: 36 }],
  shape: { type: 'cone', angle: 1.1 },
  lifetime: [0.25, 0.7],
  speed: [2, 9],
  acceleration: [0, -9.8, 0],
  drag: 2,
  gradient: [
    [0, '#fffbe6'],
    [0.3, '#ffc94d'],
    [0.7, '#ff6a1a'],
    [1, '#c2200000'],
  ],
  startSize: [0.05, 0.1],
  endSize: 0.05,
});

/** A tongue of flame that lasts a few frames. Draw it additively. */
export const muzzleFlashPreset: EffectOptions = /* @__PURE__ */ deepFreeze<EffectOptions>({
  bursts: [{ count: 18 }],
  shape: { type: 'cone', angle: 0.22, radius: 0.05 },
  lifetime: [0.06, 0.11],
  speed: [0, 24],
  drag: 30,
  gradient: [
    [0, '#ff9a3870'],
    [0.3, '#ffa640b0'],
    [1, '#ff3d0000'],
  ],
  startSize: [0.1, 0.42],
  endSize: [0.08, 0.2],
});

/** A steady column of smoke that leans with a breeze. */
export const smokePreset: EffectOptions = /* @__PURE__ */ deepFreeze<EffectOptions>({
  rate: 22,
  shape: { type: 'cone', angle: 0.35, radius: 0.12 },
  lifetime: [2, 3.2],
  speed: [0.8, 1.5],
  acceleration: [0.2, 0.5, 0],
  drag: 0.6,
  rotation: [-3, 3],
  spin: [-0.8, 0.8],
  gradient: [
    [0, '#4a474500'],
    [0.08, '#55524fa0'],
    [0.5, '#8c8b8a58'],
    [1, '#b4b4b400'],
  ],
  palette: ['#fff', '#ddd', '#bbb'],
  startSize: [0.35, 0.55],
  endSize: [1.3, 2.2],
});

/** A ring of dust along the ground, for a landing or a footfall. */
export const dustPreset: EffectOptions = /* @__PURE__ */ deepFreeze<EffectOptions>({
  bursts: [{ count: 26 }],
  shape: { type: 'ring', radius: 0.2, angle: 1.35 },
  lifetime: [0.45, 0.9],
  speed: [1.5, 4.5],
  acceleration: [0, 0.8, 0],
  drag: 4.5,
  startColor: '#d6c6a890',
  endColor: '#d6c6a800',
  palette: ['#fff', '#e4e0da'],
  startSize: [0.2, 0.35],
  endSize: [0.6, 0.95],
});

/** A fireball that cools into smoke, about four metres across. */
export const explosionPreset: EffectOptions = /* @__PURE__ */ deepFreeze<EffectOptions>({
  bursts: [{ count: 70 }],
  shape: { type: 'sphere', radius: 0.35 },
  lifetime: [0.6, 1.5],
  speed: [2, 11],
  acceleration: [0, 4, 0],
  drag: 6,
  rotation: [-3, 3],
  gradient: [
    [0, '#fffbe0'],
    [0.1, '#ffd24a'],
    [0.25, '#ff731ae6'],
    [0.42, '#70301eb0'],
    [0.6, '#3a363480'],
    [1, '#55555500'],
  ],
  startSize: [0.9, 1.7],
  sizeCurve: [
    [0, 0.4],
    [0.15, 1],
    [1, 1.35],
  ],
});

/** A shower of coloured paper. Draw it as squares. */
export const confettiPreset: EffectOptions = /* @__PURE__ */ deepFreeze<EffectOptions>({
  bursts: [{ count: 160 }],
  shape: { type: 'cone', angle: 0.6, radius: 0.1 },
  lifetime: [2.2, 3.4],
  speed: [5, 15],
  acceleration: [0, -4, 0],
  drag: [2, 3.4],
  rotation: [-3, 3],
  spin: [-9, 9],
  palette: ['#ff4d6d', '#ffc533', '#2fd98a', '#3aa7ff', '#b56bff', '#fff'],
  startSize: [0.08, 0.14],
  sizeCurve: [
    [0.85, 1],
    [1, 0],
  ],
});

/** Powder thrown from the edge of a ski. Move its emitter, and set the rate by how hard it carves. */
export const snowSprayPreset: EffectOptions = /* @__PURE__ */ deepFreeze<EffectOptions>({
  rate: 260,
  shape: { type: 'cone', angle: 0.5, radius: 0.12 },
  lifetime: [0.35, 0.9],
  speed: [1.5, 5.5],
  inheritVelocity: 0.35,
  acceleration: [0, -7, 0],
  drag: [1.5, 3.5],
  gradient: [
    [0, '#ffffffe6'],
    [0.5, '#ffffff99'],
    [1, '#ffffff00'],
  ],
  palette: ['#fff', '#fff', '#dcebfa', '#c3d9f0'],
  startSize: [0.04, 0.16],
  endSize: [0.05, 0.45],
});
