// The published packages and their entry points, as their package.json files tell them.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Manifest {
  name: string;
  version: string;
  files: string[];
  scripts?: Record<string, string>;
  publishConfig: { directory: string; linkDirectory: boolean };
  exports: Record<string, string | { import: { types: string; default: string } }>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export interface Package {
  /** `physics`, for `@hillock/physics`. */
  name: string;
  folder: string;
  manifest: Manifest;
}

export interface EntryPoint {
  /** What a user imports: `@hillock/physics/three`. */
  specifier: string;
  owner: Package;
  source: string;
  code: string;
  types: string;
}

export const root: string = fileURLToPath(new URL('..', import.meta.url));

export const packages: Package[] = readdirSync(join(root, 'packages')).map((name) => {
  const folder = join(root, 'packages', name);
  return { name, folder, manifest: readManifest(folder) };
});

export const entryPoints: EntryPoint[] = packages.flatMap((owner) =>
  Object.entries(owner.manifest.exports).flatMap(([subpath, target]) => {
    if (typeof target === 'string') return [];
    return {
      specifier: posix.join(owner.manifest.name, subpath),
      owner,
      source: join(owner.folder, 'src', subpath, 'index.ts'),
      code: join(owner.folder, target.import.default),
      types: join(owner.folder, target.import.types),
    };
  }),
);

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}
