import { checkInteger, checkList, checkNumber, checkObject } from '@hillock/core/internal';
import { skiGenLimits } from '../limits';
import type { Mod } from './mod';

/** Checks the numbers of a mod passed as an argument, which a host may have made by hand. */
export function checkMod(fn: string, name: string, mod: Mod): void {
  checkObject(fn, name, mod);
  checkList(fn, `${name}.tiles`, mod.tiles, 1, skiGenLimits.kinds);
  checkList(fn, `${name}.objects`, mod.objects, 0, skiGenLimits.kinds - mod.tiles.length);
  checkInteger(fn, `${name}.ground`, mod.ground, 0, mod.tiles.length - 1);
  for (const [i, tile] of mod.tiles.entries()) {
    const at = `${name}.tiles[${i}]`;
    checkNumber(fn, `${at}.distribution`, tile?.distribution, 0, 1);
    checkNumber(fn, `${at}.forwardFriction`, tile.forwardFriction, 0);
    checkNumber(fn, `${at}.sidewayFriction`, tile.sidewayFriction, 0);
  }
  for (const [i, object] of mod.objects.entries()) {
    const at = `${name}.objects[${i}]`;
    checkNumber(fn, `${at}.distribution`, object?.distribution, 0, 1);
    checkNumber(fn, `${at}.hitbox.width`, object.hitbox?.width, 0, skiGenLimits.hitboxWidth);
    checkNumber(fn, `${at}.hitbox.height`, object.hitbox.height, 0, skiGenLimits.hitboxHeight);
  }
  for (const key of ['gravity', 'steering', 'turnFriction'] as const) {
    checkNumber(fn, `${name}.player.${key}`, mod.player?.[key], 0, skiGenLimits.tuning);
  }
}
