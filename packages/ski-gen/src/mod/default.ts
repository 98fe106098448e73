import { deepFreeze } from '@hillock/core/internal';
import { DEFAULT_KINDS, DEFAULT_PICTURES } from './default-data';
import type { Mod } from './mod';

/** Snow, deep snow, ice, two trees and a skier, with their pictures. It is `mods/default`. */
export const defaultMod: Mod = /* @__PURE__ */ unpackDefaultMod();

function unpackDefaultMod(): Mod {
  const textures: Record<string, Uint8Array<ArrayBuffer>> = Object.create(null);
  for (const [name, base64] of Object.entries(DEFAULT_PICTURES)) {
    textures[name] = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  }
  return Object.freeze({ ...deepFreeze(DEFAULT_KINDS), textures: Object.freeze(textures) });
}
