// The rules of generation, word for word and with no thought for speed. It shares no code with the
// package, and draws its numbers from another generator.
import { createRandom, nextFloat, nextInt } from '@hillock/core';

export function growPlainly(mod, width, length) {
  const random = createRandom('plain');
  const tiles = [];
  const objects = [];
  const occupied = [];

  function tryKinds(kinds, chanceOf) {
    for (let tries = 0; tries < kinds.length; tries++) {
      const kind = nextInt(random, kinds.length);
      if (nextFloat(random) < Math.min(1, chanceOf(kinds[kind].distribution, kind))) return kind;
    }
    return undefined;
  }

  for (let y = 0; y < length; y++) {
    for (let x = 0; x < width; x++) {
      const neighbours = around(tiles, width, x, y, 1.5);
      const tile = tryKinds(mod.tiles, (distribution, kind) => {
        const same = neighbours.filter((other) => other === kind).length;
        return same === 0 ? distribution : same <= 3 ? distribution * 2 : distribution / 5;
      });
      const nearby = around(occupied, width, x, y, 3).filter(Boolean).length;
      const kind = tryKinds(mod.objects, (distribution) =>
        nearby === 0 ? distribution : nearby <= 2 ? distribution * 2 : distribution / 6,
      );
      tiles.push(tile ?? mod.ground);
      occupied.push(kind !== undefined);
      if (kind !== undefined) objects.push({ kind, x: x + 0.5, y: y + 0.5 });
    }
  }
  return { width, length, tiles, objects };
}

/** The share of cells that hold each kind, and that match the cell at each nearby offset. */
export function measure({ width, tiles, objects }, mod) {
  const occupied = new Uint8Array(tiles.length);
  for (const { x, y } of objects) occupied[Math.floor(y) * width + Math.floor(x)] = 1;
  const share = (holds) => {
    let count = 0;
    for (let i = 0; i < tiles.length; i++) if (holds(i)) count++;
    return count / tiles.length;
  };
  const shares = {};
  for (const [kind, { name }] of mod.tiles.entries())
    shares[name] = share((i) => tiles[i] === kind);
  for (const [kind, { name }] of mod.objects.entries()) {
    shares[name] = objects.filter((found) => found.kind === kind).length / tiles.length;
  }
  for (let down = 0; down <= 4; down++) {
    for (let across = down ? -3 : 1; across <= 4; across++) {
      const step = down * width + across;
      const isRare = (i) => tiles[i] !== mod.ground;
      shares[`tiles ${across},${down}`] = share((i) => isRare(i) && tiles[i] === tiles[i + step]);
      shares[`objects ${across},${down}`] = share((i) => occupied[i] && occupied[i + step]);
    }
  }
  return shares;
}

/** The cells made so far whose centres are within `radius`. */
function around(cells, width, x, y, radius) {
  const found = [];
  for (let row = Math.max(0, y - 3); row <= y; row++) {
    for (let column = Math.max(0, x - 3); column <= Math.min(width - 1, x + 3); column++) {
      const isNear = (column - x) ** 2 + (row - y) ** 2 <= radius ** 2;
      if (isNear && row * width + column < cells.length) found.push(cells[row * width + column]);
    }
  }
  return found;
}
