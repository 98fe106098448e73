import type { Mod } from '../../mod/mod';
import { printable } from '../../mod/problems';
import { type Job, type Pieces, rowsOf } from './job';

const SMALL_LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** A line a row and a character a cell. */
export function* writeText(job: Job): Pieces {
  const symbols = chooseSymbols(job.mod);
  for (const [{ tiles, objects }] of rowsOf(job)) {
    const cells = Array.from(tiles, (kind) => symbols.tiles[kind]);
    for (const { kind, x } of objects) cells[Math.floor(x)] = symbols.objects[kind];
    yield `${cells.join('')}\n`;
  }
}

/** What each character of `writeText` stands for. */
export function describeSymbols(mod: Mod): string {
  const { tiles, objects } = chooseSymbols(mod);
  const symbols = [...tiles, ...objects];
  const kinds = [...mod.tiles, ...mod.objects];
  return `Key:  ${kinds.map(({ name }, i) => `${symbols[i]} ${printable(name)}`).join('   ')}`;
}

/** Ground is a dot, a tile a small letter and an object a capital: from its name, if one is free. */
function chooseSymbols(mod: Mod): { tiles: string[]; objects: string[] } {
  const choose = (name: string, free: Set<string>, spare: string): string => {
    const letter = [...name.toLowerCase(), ...free].find((candidate) => free.delete(candidate));
    return letter ?? spare;
  };
  const [forTiles, forObjects] = [new Set(SMALL_LETTERS), new Set(SMALL_LETTERS)];
  return {
    tiles: mod.tiles.map(({ name }, i) => (i === mod.ground ? '.' : choose(name, forTiles, '?'))),
    objects: mod.objects.map(({ name }) => choose(name, forObjects, '#').toUpperCase()),
  };
}
