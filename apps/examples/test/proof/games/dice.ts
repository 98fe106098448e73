import { nextFloat, nextInt } from '@hillock/core';

export const between = (random, low, high) => low + nextFloat(random) * (high - low);

export const oneIn = (random, odds) => nextInt(random, odds) === 0;

export const pick = (random, list) => list[nextInt(random, list.length)];

export const listOf = (length, make) => Array.from({ length }, (_, index) => make(index));
