import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Grid, isBlocked, parseMovingAiMap, type Vec2 } from '@hillock/navigation';

export interface Scenario {
  start: Vec2;
  goal: Vec2;
  /** The published optimal length: 8-way, with no corner cut. */
  length: number;
}

export interface BenchMap {
  name: string;
  text: string;
  scenarios: Scenario[];
}

export const SMALL_MAP = 'arena';
export const LARGE_MAPS = [
  'den520d',
  'brc202d',
  'Berlin_0_512',
  '16room_000',
  'maze512-8-0',
  'random512-10-0',
];

export function readMap(folder: string, name: string): BenchMap {
  const read = (suffix: string): string => readFileSync(join(folder, name + suffix), 'utf8');
  const lines = read('.map.scen').trim().split('\n').slice(1);
  const scenarios = lines.map((line): Scenario => {
    const [startX, startY, goalX, goalY, length] = line.split('\t').slice(4).map(Number);
    return { start: [startX, startY], goal: [goalX, goalY], length };
  });
  return { name, text: read('.map'), scenarios };
}

/** Scenarios are listed from short to long, so an even spread has the same mix as the whole. */
export function spread(scenarios: readonly Scenario[], count: number): Scenario[] {
  const step = scenarios.length / count;
  return Array.from({ length: count }, (_, i) => scenarios[Math.floor((i + 0.5) * step)]);
}

/** The map as the peers take it: `rows[y][x]` is 1 where it is blocked. */
export function blockedRows(map: BenchMap): number[][] {
  const grid: Grid = parseMovingAiMap(map.text);
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => Number(isBlocked(grid, x, y))),
  );
}

/** Some files give six significant digits, and others eight decimals. */
export function matchesPublished(found: number, { length }: Scenario): boolean {
  return Math.abs(found - length) <= length * 1e-5;
}
