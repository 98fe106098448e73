// Gathers what a package's tarball holds, in the folder that pnpm packs. It runs in the package's
// folder. The README comes with the pages that it links to, so it is whole where it is installed.
import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { copyPages, findRepository, listTargets } from './pages';
import { readManifest, root } from './workspace';

const SHARED_PAGES = ['docs/conventions.md', 'docs/formats.md'];

const home = `packages/${basename(process.cwd())}`;
const { files, scripts, devDependencies, publishConfig, ...manifest } = readManifest('.');
const { directory, linkDirectory, ...publishing } = publishConfig;
if (!existsSync('dist')) throw new Error('Run `pnpm build:packages` before packing.');

rmSync(directory, { recursive: true, force: true });
for (const file of [...files, 'CHANGELOG.md'].filter(existsSync)) {
  cpSync(file, join(directory, file), { recursive: true });
}
cpSync(join(root, 'LICENSE'), join(directory, 'LICENSE'));

const linked = listTargets(`${home}/README.md`).filter((path) => /^docs\/.*\.md$/.test(path));
const pages = [...linked, ...SHARED_PAGES].map((page): [string, string] => [page, page]);
copyPages(new Map([[`${home}/README.md`, 'README.md'], ...pages]), directory);

const origin = findRepository();
const addresses = origin && {
  repository: { type: 'git', url: origin.https(), directory: home },
  homepage: origin.browse(home),
  bugs: origin.bugs(),
};
const published = { ...manifest, ...addresses, publishConfig: publishing };
writeFileSync(join(directory, 'package.json'), `${JSON.stringify(published, null, 2)}\n`);
