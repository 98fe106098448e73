import {
  checkInteger,
  checkList,
  checkNumber,
  checkSlips,
  type Keys,
} from '@hillock/core/internal';
import { skiGenLimits } from '../limits';
import { defaultSkierTuning, type Mod, type ModEntry } from './mod';

const MOD_KEYS = { tiles: 0, objects: 0, ground: 0, player: 0, textures: 0, warnings: 0 };
const ENTRY_KEYS: Keys<ModEntry> = { name: 0, texture: 0, custom: 0 };

/** Checks a mod passed as an argument, which a host may have made or changed by hand. */
export function checkMod(fn: string, name: string, mod: Mod): void {
  checkSlips(fn, name, mod, MOD_KEYS satisfies Keys<Mod>);
  checkList(fn, `${name}.tiles`, mod.tiles, 1, skiGenLimits.kinds);
  checkList(fn, `${name}.objects`, mod.objects, 0, skiGenLimits.kinds - mod.tiles.length);
  checkInteger(fn, `${name}.ground`, mod.ground, 0, mod.tiles.length - 1);
  const kindKeys = { ...ENTRY_KEYS, distribution: 0 };
  const tileKeys = { ...kindKeys, forwardFriction: 0, sidewayFriction: 0, ground: 0 };
  const objectKeys = { ...kindKeys, hitbox: 0 };
  for (const [i, tile] of mod.tiles.entries()) {
    const at = `${name}.tiles[${i}]`;
    checkSlips(fn, at, tile, tileKeys);
    checkNumber(fn, `${at}.distribution`, tile.distribution, 0, 1);
    checkNumber(fn, `${at}.forwardFriction`, tile.forwardFriction, 0);
    checkNumber(fn, `${at}.sidewayFriction`, tile.sidewayFriction, 0);
  }
  for (const [i, object] of mod.objects.entries()) {
    const at = `${name}.objects[${i}]`;
    checkSlips(fn, at, object, objectKeys);
    checkNumber(fn, `${at}.distribution`, object.distribution, 0, 1);
    checkNumber(fn, `${at}.hitbox.width`, object.hitbox?.width, 0, skiGenLimits.hitboxWidth);
    checkNumber(fn, `${at}.hitbox.height`, object.hitbox.height, 0, skiGenLimits.hitboxHeight);
  }
  checkSlips(fn, `${name}.player`, mod.player, { ...ENTRY_KEYS, ...defaultSkierTuning });
  for (const key of ['gravity', 'steering', 'turnFriction'] as const) {
    checkNumber(fn, `${name}.player.${key}`, mod.player[key], 0, skiGenLimits.tuning);
  }
}
