import type { Arena, ArenaEvent, Vec3 } from '@hillock/arena';
import * as fx from '@hillock/particles';
import { createParticleObject } from '@hillock/particles/three';
import { Color, Group } from 'three';
import { colorOf } from '../palette';
import { raised } from './markers';

/** Flashes, sparks, dust and confetti. Each way of drawing has one pool, and one draw call. */
export interface Effects {
  readonly group: Group;
  update(elapsed: number): void;
  react(arena: Arena, event: ArenaEvent): void;
  celebrate(position: Readonly<Vec3>): void;
}

type Pools = Record<'hot' | 'soft' | 'paper', fx.Particles>;

const flash = fx.createEffect(fx.muzzleFlashPreset);
const sparks = fx.createEffect(fx.sparksPreset);
const dust = fx.createEffect(fx.dustPreset);
const explosion = fx.createEffect(fx.explosionPreset);
const confetti = fx.createEffect(fx.confettiPreset);
const debris = fx.createEffect({
  bursts: [{ count: 36 }],
  shape: { type: 'sphere', radius: 0.4 },
  lifetime: [0.5, 1],
  speed: [2, 6],
  velocity: [0, 3, 0],
  acceleration: [0, -14, 0],
  spin: [-8, 8],
  startSize: [0.12, 0.28],
  endSize: 0.04,
});

export function createEffects(): Effects {
  const [hot, soft, paper] = [0, 1, 2].map(() => fx.createParticles({ capacity: 2000 }));
  const group = new Group().add(
    createParticleObject(hot, { blending: 'additive', stretch: 0.02 }),
    createParticleObject(soft),
    createParticleObject(paper, { sprite: 'square', sort: false }),
  );
  return {
    group,
    react: (arena, event) => burst({ hot, soft, paper }, arena, event),
    update(elapsed) {
      for (const pool of [hot, soft, paper]) fx.stepParticles(pool, elapsed);
    },
    celebrate(position) {
      fx.spawnBurst(paper, confetti, { position: raised(position, 1), count: 120 });
    },
  };
}

function burst({ hot, soft, paper }: Pools, arena: Arena, event: ArenaEvent): void {
  switch (event.type) {
    case 'fired':
      fx.spawnBurst(hot, flash, { position: event.position, direction: event.direction });
      break;
    case 'impact':
      fx.spawnBurst(hot, sparks, { position: event.point, direction: event.normal, count: 14 });
      break;
    case 'hit':
      fx.spawnBurst(hot, sparks, { position: event.point, count: 24 });
      break;
    case 'jumped':
      fx.spawnBurst(soft, dust, { position: raised(event.position, 0.1), count: 10, scale: 0.7 });
      break;
    case 'landed':
      if (event.speed > 4)
        fx.spawnBurst(soft, dust, { position: raised(event.position, 0.1), count: 16 });
      break;
    case 'died':
    case 'enemy-died': {
      const position = raised(event.position, 0.5);
      fx.spawnBurst(soft, explosion, { position, scale: 0.45, count: 24 });
      fx.spawnBurst(paper, debris, { position, tint: tintOf(arena, event.player) });
      break;
    }
    case 'respawned':
    case 'collected': {
      const position = raised(arena.players[event.player].body.position, 0.5);
      fx.spawnBurst(paper, debris, { position, tint: tintOf(arena, event.player), scale: 0.6 });
      break;
    }
    case 'moved':
      for (const position of [event.from, event.center])
        fx.spawnBurst(soft, dust, { position, scale: 3 });
      break;
    case 'exploded':
      fx.spawnBurst(soft, explosion, { position: event.position, scale: 4 });
      fx.spawnBurst(hot, sparks, { position: event.position, scale: 3, count: 200 });
      break;
  }
}

function tintOf(arena: Arena, player: number | null): Vec3 {
  const { r, g, b } = new Color(colorOf(arena, player)).convertLinearToSRGB();
  return [Math.min(r, 1), Math.min(g, 1), Math.min(b, 1)];
}
