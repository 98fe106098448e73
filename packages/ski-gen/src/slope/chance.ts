import { checkInteger, checkNumber } from '@hillock/core/internal';

/** The chance that a try keeps a tile kind, given how many of the cell's neighbours are that kind. */
export function tileChance(distribution: number, identicalNeighbors: number): number {
  checkNumber('tileChance', 'distribution', distribution, 0, 1);
  checkInteger('tileChance', 'identicalNeighbors', identicalNeighbors, 0, Number.MAX_VALUE);
  if (identicalNeighbors === 0) return distribution;
  return identicalNeighbors <= 3 ? Math.min(distribution * 2, 1) : distribution / 5;
}

/** The chance that a try keeps an object kind, given how many objects are within 3 m. */
export function objectChance(distribution: number, objectsNearby: number): number {
  checkNumber('objectChance', 'distribution', distribution, 0, 1);
  checkInteger('objectChance', 'objectsNearby', objectsNearby, 0, Number.MAX_VALUE);
  if (objectsNearby === 0) return distribution;
  return objectsNearby <= 2 ? Math.min(distribution * 2, 1) : distribution / 6;
}
