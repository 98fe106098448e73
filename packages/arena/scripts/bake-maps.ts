// Bakes the routes and places of the built-in maps. Run it after a change to a design:
//
//   pnpm tsx packages/arena/scripts/bake-maps.ts [name...] && pnpm format
import { writeFileSync } from 'node:fs';
import { buildArenaMap } from '../src/maps/build';
import { designHillside } from '../src/maps/built-in/hillside';
import { designIslands } from '../src/maps/built-in/islands';
import { designTower } from '../src/maps/built-in/tower';

const designs = { hillside: designHillside, tower: designTower, islands: designIslands };
const names = process.argv.slice(2);

for (const [name, design] of Object.entries(designs)) {
  if (names.length > 0 && !names.includes(name)) continue;
  const { parts, ...options } = design();
  const map = await buildArenaMap(parts, options);
  const text = JSON.stringify({ ...map, parts: undefined });
  writeFileSync(new URL(`../src/maps/built-in/baked/${name}.json`, import.meta.url), text);
  console.log(`${name}: ${Math.round(text.length / 1000)} kB`);
}
