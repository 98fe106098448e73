import { loadMod, stepRun } from '@hillock/ski-gen';

export const config = (name, type, properties) => ({
  name: `config/${name}.json`,
  data: JSON.stringify({ type, properties: { texture: `${name}.png`, ...properties } }, null, 2),
});

export const tile = (name, distribution = 0.5, forward = 0.1, sideway = 5, more = {}) =>
  config(name, 'tile', {
    forward_friction: forward,
    sideway_friction: sideway,
    distribution,
    ...more,
  });

export const object = (name, distribution, width = 0.8, height = 1) =>
  config(name, 'object', { distribution, hitbox: { width, height } });

export const player = (tuning = {}) => config('player', 'player', tuning);

export const picture = (name, ...bytes) => ({
  name: `textures/${name}`,
  data: Uint8Array.from(bytes),
});

export const modOf = (...files) => loadMod([player(), ...files]);

export function errorOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}

/** Each problem as `file:line key code`. */
export const places = (problems) => problems.map((p) => `${p.file}:${p.line} ${p.key} ${p.code}`);

export function ride(run, seconds, steer = 0, rate = 60) {
  for (let i = 0; i < Math.round(seconds * rate); i++) stepRun(run, { steer }, 1 / rate);
  return run;
}
