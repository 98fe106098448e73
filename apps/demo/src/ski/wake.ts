// What a skier leaves behind: two tracks, and spray. Particles live in the slope's own x and y.
import {
  aimEmitter,
  createEffect,
  createEmitter,
  createParticles,
  type EffectOptions,
  type Emitter,
  moveEmitter,
  type Particles,
  setEmitterRate,
  snowSprayPreset,
  spawnBurst,
  stepEmitter,
  stepParticles,
  tintEmitter,
} from '@hillock/particles';
import { getRow, type Mod, type Run, type TileKind } from '@hillock/ski-gen';
import { vec2 } from 'gl-matrix';

export interface Wake {
  readonly tracks: Pose[];
  readonly particles: Particles;
  readonly spray: Emitter;
}

export interface Pose {
  position: vec2;
  heading: number;
}

const TRACK_SPACING = 0.12;
const TRACK_POINTS = 160;
/** White would be lost on snow. A tile may ask for another with `"custom": { "spray": "#rrggbb" }`. */
const POWDER = '#b5cdf2';

const SPRAY: EffectOptions = {
  ...snowSprayPreset,
  rate: 0,
  acceleration: [0, 0, 0],
  speed: [0.6, 2.6],
  inheritVelocity: 0.55,
  startSize: [0.06, 0.13],
  endSize: [0.06, 0.2],
};
const WIPEOUT = createEffect({
  ...SPRAY,
  bursts: [{ count: 110 }],
  shape: { type: 'sphere', radius: 0.25 },
  speed: [1, 6],
  lifetime: [0.5, 1.2],
});

export function createWake(run: Run): Wake {
  const spray = createEmitter({ ...SPRAY, position: [...run.skier.position, 0] });
  return { tracks: [], particles: createParticles({ capacity: 600 }), spray };
}

export function stepWake({ tracks, particles, spray }: Wake, run: Run, mod: Mod, dt: number): void {
  const { position, velocity, heading } = run.skier;
  const last = tracks.at(-1);
  if (!last || vec2.distance(position, last.position) > TRACK_SPACING) tracks.push(poseOf(run));
  if (tracks.length > TRACK_POINTS) tracks.shift();

  // Spray flies the way that the skis skid, and more of it where they bite.
  const tile = tileUnder(run, mod);
  const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
  const skid = velocity[0] * cos - velocity[1] * sin;
  const bite = Math.min(2, tile.sidewayFriction / 5);
  const side = Math.sign(skid) * 1.5;
  setEmitterRate(spray, Math.min(500, (Math.hypot(...velocity) * 5 + Math.abs(skid) * 170) * bite));
  aimEmitter(spray, [side * cos - sin, -side * sin - cos, 0]);
  tintEmitter(spray, sprayColor(tile));
  moveEmitter(spray, [position[0] - sin * 0.3, position[1] - cos * 0.3, 0]);
  stepParticles(particles, dt);
  stepEmitter(spray, particles, dt);
}

export function burstWake({ particles }: Wake, run: Run, mod: Mod): void {
  const tint = sprayColor(tileUnder(run, mod));
  spawnBurst(particles, WIPEOUT, { position: [...run.skier.position, 0], tint });
}

export function poseOf({ skier }: Run): Pose {
  return { position: [...skier.position], heading: skier.heading };
}

function tileUnder(run: Run, mod: Mod): TileKind {
  const [x, y] = run.skier.position;
  return mod.tiles[getRow(run, Math.floor(y)).tiles[Math.min(Math.floor(x), run.width - 1)]];
}

function sprayColor({ custom }: TileKind): [number, number, number] {
  const asked = (custom as { spray?: unknown } | undefined)?.spray;
  const hex = typeof asked === 'string' && /^#[\da-f]{6}$/i.test(asked) ? asked : POWDER;
  const channel = (at: number): number => Number.parseInt(hex.slice(at, at + 2), 16) / 255;
  return [channel(1), channel(3), channel(5)];
}
