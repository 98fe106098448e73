import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const near = (path) => fileURLToPath(new URL(path, import.meta.url));

/**
 * The games as one script that defines `proof`, and the files that went into it. The packages
 * resolve through their own `exports`, as they do for a user, so they must have been built.
 */
export async function bundleGames() {
  const [{ output }] = await build({
    configFile: false,
    root: near('.'),
    logLevel: 'error',
    resolve: { alias: { '@hillock/test-kit': near('../../../../packages/core/test/kit') } },
    build: {
      write: false,
      minify: false,
      target: 'esnext',
      lib: { entry: near('play.ts'), formats: ['iife'], name: 'proof' },
    },
  });
  return { script: output[0].code, files: output[0].moduleIds };
}
