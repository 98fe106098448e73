// One material for both of three's renderers. WebGLRenderer swaps in our shaders as it compiles it.
// WebGPURenderer takes no GLSL, and draws it as the basic material that it is, on `quads.ts`.
import { clamp } from '@hillock/core/internal';
import {
  AdditiveBlending,
  DataTexture,
  DoubleSide,
  LinearFilter,
  MeshBasicMaterial,
  NormalBlending,
  Vector2,
} from 'three';
import type { Settings } from './settings';
import { FRAGMENT_SHADER, VERTEX_SHADER } from './shaders';

const MASK_SIDE = 256;

export function createMaterial(settings: Settings): MeshBasicMaterial {
  const { sprite, blending, stretch, map, columns, rows } = settings;
  const material = new MeshBasicMaterial({
    map: map ?? null,
    blending: blending === 'additive' ? AdditiveBlending : NormalBlending,
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
  // three leaves out a define whose value is false.
  material.defines = {
    SOFT: sprite === 'soft',
    DISC: sprite === 'disc',
    ADDITIVE: blending === 'additive',
    STRETCHED: stretch > 0,
  };
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = VERTEX_SHADER;
    shader.fragmentShader = FRAGMENT_SHADER;
    shader.uniforms.stretch = { value: stretch };
    shader.uniforms.sheet = { value: new Vector2(columns, rows) };
    shader.uniforms.topIsFirst = {
      get value() {
        return isTopFirst(material);
      },
    };
  };
  return material;
}

/** Whether v runs down the picture, as in a glTF texture. */
export function isTopFirst({ map }: MeshBasicMaterial): boolean {
  return map?.flipY === false;
}

/** The shape that the shaders compute, as an alpha map on the second set of coordinates. */
export function createMask(sprite: 'soft' | 'disc'): DataTexture {
  const texels = new Uint8Array(MASK_SIDE * MASK_SIDE * 4);
  for (let i = 0; i < MASK_SIDE * MASK_SIDE; i++) {
    const x = (2 * (i % MASK_SIDE) + 1) / MASK_SIDE - 1;
    const y = (2 * Math.floor(i / MASK_SIDE) + 1) / MASK_SIDE - 1;
    const inside = 1 - x * x - y * y;
    const alpha = sprite === 'soft' ? Math.max(inside, 0) ** 2 : 0.5 + (inside * MASK_SIDE) / 4;
    texels.fill(Math.round(255 * clamp(alpha, 0, 1)), i * 4, i * 4 + 4);
  }
  const mask = new DataTexture(texels, MASK_SIDE, MASK_SIDE);
  mask.magFilter = mask.minFilter = LinearFilter;
  mask.channel = 1;
  mask.needsUpdate = true;
  return mask;
}
