import {
  checkBoolean,
  checkInteger,
  checkKeys,
  checkNumber,
  checkOneOf,
  type Keys,
  MAX_DT,
  reject,
} from '@hillock/core/internal';
import type { Texture } from 'three';

/** How a pool is drawn. */
export interface ParticleObjectOptions {
  /** A disc that fades to its rim, a hard disc or a square. Default: `'soft'`, or `'square'` with a `map`. */
  sprite?: 'soft' | 'disc' | 'square';
  /** `'additive'` suits fire and sparks. Default: `'normal'`. */
  blending?: 'normal' | 'additive';
  /** Draws back to front for each camera. Default: true, or false when additive, where order does not show. */
  sort?: boolean;
  /** Draws each particle as a streak over this many seconds of its velocity. Default: 0. */
  stretch?: number;
  /** A texture that multiplies the colour. It stays yours to dispose of. */
  map?: Texture;
  /** The cells across `map`. Frames count along each row, from the top left. Default: 1. */
  columns?: number;
  /** The cells down `map`. Default: 1. */
  rows?: number;
}

export type Settings = Required<Omit<ParticleObjectOptions, 'map'>> & { map: Texture | undefined };

const FN = 'createParticleObject';
const MAX_CELLS_A_SIDE = 256;
const OPTION_KEYS: Keys<ParticleObjectOptions> = {
  sprite: true,
  blending: true,
  sort: true,
  stretch: true,
  map: true,
  columns: true,
  rows: true,
};

export function readSettings(options: ParticleObjectOptions): Settings {
  checkKeys(FN, 'options', options, OPTION_KEYS, { texture: 'map' });
  const { map, blending = 'normal', stretch = 0, columns = 1, rows = 1 } = options;
  const { sprite = map ? 'square' : 'soft', sort = blending === 'normal' } = options;
  if (map !== undefined && !map?.isTexture) reject(FN, 'map', 'a texture', map, 'texture');
  return {
    sprite: checkOneOf(FN, 'sprite', sprite, ['soft', 'disc', 'square']),
    blending: checkOneOf(FN, 'blending', blending, ['normal', 'additive']),
    sort: checkBoolean(FN, 'sort', sort),
    stretch: checkNumber(FN, 'stretch', stretch, 0, MAX_DT),
    map,
    columns: checkInteger(FN, 'columns', columns, 1, MAX_CELLS_A_SIDE),
    rows: checkInteger(FN, 'rows', rows, 1, MAX_CELLS_A_SIDE),
  };
}
