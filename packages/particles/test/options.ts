import {
  createEffect,
  createEmitter,
  createParticles,
  spawnBurst,
  spawnParticle,
} from '@hillock/particles';
import { createParticleObject } from '@hillock/particles/three';

const effect = { rate: 1, lifetime: 1 };
const pool = () => createParticles({ capacity: 4 });

export default {
  createParticles: (extra) => createParticles({ capacity: 4, ...extra }),
  createEffect: (extra) => createEffect({ ...effect, ...extra }),
  createEmitter: (extra) => createEmitter({ ...effect, ...extra }),
  spawnBurst: (extra) => spawnBurst(pool(), createEffect(effect), extra),
  spawnParticle: (extra) => spawnParticle(pool(), { position: [0, 0, 0], lifetime: 1, ...extra }),
  createParticleObject: (extra) => createParticleObject(pool(), extra),
};
