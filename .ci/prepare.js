// npm installs a git URL by running `prepare` in a clone, and this builds `hillock/<package>` there.
// pnpm runs `prepare` after every install of the workspace too, where it must cost nothing; for a
// git URL, it goes on to `prepack`. Plain JavaScript, so that the way out needs no tool installed.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';

const isPnpm = basename(process.env.npm_execpath ?? '').includes('pnpm');
const isPacking = process.env.npm_lifecycle_event === 'prepack';

// npm runs `prepare` twice: once as it installs the clone's tools, and once as it packs.
if (isPacking || !(isPnpm || existsSync('dist'))) {
  const { build } = await import('tsup');
  await build({ config: 'tsup.config.ts' });
  await import('./lower-types.js');
}
