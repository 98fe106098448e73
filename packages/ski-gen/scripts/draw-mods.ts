// Draws the pictures of the mods that ship, then copies the default mod into source, so that
// `defaultMod` needs no file system. Run `pnpm --filter @hillock/ski-gen draw` after changing either.
import { mkdirSync, writeFileSync } from 'node:fs';
import { loadModFolder } from '../src/node/folder';
import { defaultArt } from './art/default';
import { dunesArt } from './art/dunes';
import { encodeSprite } from './art/sprite';

for (const [mod, art] of Object.entries({ default: defaultArt, dunes: dunesArt })) {
  const folder = new URL(`../mods/${mod}/textures/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  for (const [name, sprite] of Object.entries(art)) {
    writeFileSync(new URL(`${name}.png`, folder), encodeSprite(sprite));
  }
}

const mod = loadModFolder(new URL('../mods/default', import.meta.url));
const pictures = Object.entries(mod.textures).map(([name, bytes]) => [
  name,
  Buffer.from(bytes).toString('base64'),
]);
writeFileSync(
  new URL('../src/mod/default-data.ts', import.meta.url),
  `// Written by scripts/draw-mods.ts from mods/default. Edit those, not this.
import type { Mod } from './mod';

export const DEFAULT_KINDS: Omit<Mod, 'textures'> = ${JSON.stringify({ ...mod, textures: undefined })};

/** PNG files in base 64. */
export const DEFAULT_PICTURES: Record<string, string> = ${JSON.stringify(Object.fromEntries(pictures))};
`,
);
