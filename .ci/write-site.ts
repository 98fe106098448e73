// Builds the site as static files: the manual, with the API reference, the examples and the demo
// beside it. They go into apps/site/dist, or the folder given.
import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { copyPages, type Places } from './pages';
import { packages, root } from './workspace';
import { writeReference } from './write-reference';

const site = join(root, 'apps', 'site');
const output = resolve(process.argv[2] ?? join(site, 'dist'));

const places: Places = new Map([
  ['README.md', 'index.md'],
  ['CONTRIBUTING.md', 'CONTRIBUTING.md'],
]);
for (const { name } of packages) places.set(`packages/${name}/README.md`, `packages/${name}.md`);
for (const file of readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' })) {
  const page = `docs/${file.replaceAll('\\', '/')}`;
  if (page.endsWith('.md')) places.set(page, page);
}
rmSync(join(site, 'pages'), { recursive: true, force: true });
copyPages(places, join(site, 'pages'));

const vitepress = join(site, 'node_modules', 'vitepress', 'bin', 'vitepress.js');
execFileSync(process.execPath, [vitepress, 'build', site, '--outDir', output], {
  stdio: 'inherit',
});
await writeReference(join(output, 'api'));
for (const app of ['demo', 'examples']) {
  await build({
    root: join(root, 'apps', app),
    base: './',
    logLevel: 'error',
    build: { outDir: join(output, app), emptyOutDir: true },
  });
}
