import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { ViteUserConfig } from 'vitest/config';

const inRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const paths: Record<string, [string]> = JSON.parse(readFileSync(inRoot('tsconfig.json'), 'utf8'))
  .compilerOptions.paths;

const isBuilt = Boolean(process.env.HILLOCK_BUILT);
const IN_BROWSER = '{packages,apps}/*/test/**/*.browser.test.ts';

/** With HILLOCK_BUILT set, the same tests run on what users install. */
export default {
  test: {
    maxWorkers: '100%',
    projects: [
      configureTests(isBuilt, {
        name: 'node',
        include: ['{packages,apps}/*/test/**/*.test.ts', '.ci/test/*.test.ts'],
        exclude: [IN_BROWSER, '**/node_modules/**'],
      }),
      configureTests(isBuilt, {
        name: 'browser',
        include: [IN_BROWSER],
        globalSetup: 'packages/core/test/kit/sites.ts',
      }),
    ],
  },
} satisfies ViteUserConfig;

/** Settings under which `@hillock/*` is the source, or the built packages. */
export function configureTests(onBuilt: boolean, test: ViteUserConfig['test']): ViteUserConfig {
  const aliases = Object.entries(paths).map(([name, [source]]) => [
    `^${name.replace('*', '(.+)')}$`,
    inRoot(onBuilt ? builtFrom(source) : source).replace('*', '$1'),
  ]);
  return {
    root: inRoot('.'),
    resolve: {
      alias: aliases.map(([pattern, replacement]) => ({ find: new RegExp(pattern), replacement })),
    },
    test: {
      // Pages that tests build for a browser resolve the packages the same way.
      env: { HILLOCK_ALIASES: JSON.stringify(aliases), HILLOCK_BUILT: onBuilt ? '1' : '' },
      // So that a worker keeps its compiled packages, and its browser, from one file to the next.
      isolate: false,
      // Only a guard against hangs: no test measures time.
      testTimeout: 240_000,
      hookTimeout: 240_000,
      ...test,
    },
  };
}

function builtFrom(source: string): string {
  if (source.includes('/internal/')) return source;
  return source
    .replace(/src\/index\.ts$/, 'dist/index.js')
    .replace(/src\/([\w-]+)\/index\.ts$/, 'dist/$1.js');
}
