// The build of every package. It runs in the package's folder and reads its package.json.
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'tsup';

interface Manifest {
  exports: Record<string, unknown>;
  bin?: Record<string, string>;
}

const root = fileURLToPath(new URL('.', import.meta.url));
const manifest: Manifest = JSON.parse(readFileSync('package.json', 'utf8'));

/** `.` is built from src/index.ts, and a subpath or command `x` from src/x/index.ts. */
function entries(names: string[]): Record<string, string> {
  const sources = names.map((name) =>
    name === '.' ? ['index', 'src/index.ts'] : [basename(name), `src/${basename(name)}/index.ts`],
  );
  return Object.fromEntries(sources.filter(([, source]) => existsSync(source)));
}

const libraries = entries(Object.keys(manifest.exports));
const commands = entries(Object.values(manifest.bin ?? {}).map((file) => basename(file, '.js')));

export default defineConfig({
  entry: { ...libraries, ...commands },
  format: ['esm', 'cjs'],
  dts: { entry: libraries, compilerOptions: { baseUrl: root, rootDir: root } },
  target: 'es2022',
  platform: 'neutral',
  tsconfig: join(root, 'tsconfig.json'),
  external: [/^node:/],
  removeNodeProtocol: false,
  clean: true,
});
