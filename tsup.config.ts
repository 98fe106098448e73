// The build of every package. It runs in the package's folder and reads its package.json. In the
// top folder, it builds them all as `hillock/<package>`, for those who install from a git URL.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'tsup';
import { inlineJsoncParser } from './.ci/inline-jsonc-parser';

interface Manifest {
  name: string;
  exports: Record<string, unknown>;
  bin?: Record<string, string>;
}

const root = fileURLToPath(new URL('.', import.meta.url));
const isAllInOne = readManifest('.').name === 'hillock';
const folders = isAllInOne ? readdirSync('packages').map((name) => `packages/${name}`) : ['.'];
const libraries = Object.fromEntries(folders.flatMap(librariesOf));
const commands = Object.fromEntries(folders.flatMap(commandsOf));

export default defineConfig({
  entry: { ...libraries, ...commands },
  format: ['esm', 'cjs'],
  dts: {
    entry: gatherInOneFolder(libraries),
    // `pnpm typecheck` reports type errors. Looking for them here too would slow every build.
    compilerOptions: { baseUrl: root, rootDir: root, noCheck: true },
  },
  target: 'es2022',
  platform: 'neutral',
  tsconfig: join(root, 'tsconfig.json'),
  external: [/^node:/],
  esbuildPlugins: [inlineJsoncParser],
  removeNodeProtocol: false,
  clean: true,
});

function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/** Pairs of output and source: `.` is built from src/index.ts, and `./x` from src/x/index.ts. */
function librariesOf(folder: string): [string, string][] {
  const subpaths = Object.keys(readManifest(folder).exports);
  return subpaths
    .filter((subpath) => !subpath.endsWith('.json'))
    .map((subpath) => {
      const alone = subpath === '.' ? 'index' : basename(subpath);
      const output = isAllInOne ? posix.join(basename(folder), subpath, 'index') : alone;
      return [output, posix.join(folder, 'src', subpath, 'index.ts')];
    });
}

/** The same for commands: dist/x.js is built from src/x/index.ts. */
function commandsOf(folder: string): [string, string][] {
  return Object.values(readManifest(folder).bin ?? {}).map((file) => {
    const name = basename(file, '.js');
    const output = isAllInOne ? posix.join(basename(folder), name) : name;
    return [output, posix.join(folder, 'src', name, 'index.ts')];
  });
}

/**
 * The type bundler starts a compiler for each folder that holds an entry, and each takes seconds
 * and hundreds of megabytes. This gives it stand-ins that share one folder.
 */
function gatherInOneFolder(entries: Record<string, string>): Record<string, string> {
  mkdirSync('.cache', { recursive: true });
  const standIns = Object.entries(entries).map(([output, source]) => {
    const file = `.cache/${output.replaceAll('/', '-')}.ts`;
    writeFileSync(file, `export * from '../${source}';\n`);
    return [output, file];
  });
  return Object.fromEntries(standIns);
}
