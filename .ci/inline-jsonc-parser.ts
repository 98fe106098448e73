// jsonc-parser is built into the packages that read JSON. As a dependency it would break users'
// bundles for Node, since esbuild cannot follow its UMD `main`, and its work at import would stay
// in every game, whether that reads a file or not.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'esbuild';

/** What TypeScript makes of an enum or a namespace, which esbuild takes to have side effects. */
const NAMESPACE = /var (\w+);\s+\(function \(\1\) \{(.*?)\}\)\(\1 \|\| \(\1 = \{\}\)\);/gs;
const PURE_NAMESPACE = 'var $1 = /* @__PURE__ */ (($1) => {$2 return $1; })({});';
const SOURCE = /jsonc-parser[\\/]lib[\\/]esm[\\/]/;

/** Leaves only the parts of the library that are called, and ships its licence beside them. */
export const inlineJsoncParser: Plugin = {
  name: 'inline-jsonc-parser',
  setup(build) {
    let licence = '';
    build.onResolve({ filter: /^\.\.?\// }, ({ importer, path }) =>
      SOURCE.test(importer)
        ? { path: join(dirname(importer), `${path}.js`), sideEffects: false }
        : undefined,
    );
    build.onLoad({ filter: SOURCE }, ({ path }) => {
      licence = path.replace(/lib[\\/]esm[\\/].*/, 'LICENSE.md');
      return { contents: readFileSync(path, 'utf8').replace(NAMESPACE, PURE_NAMESPACE) };
    });
    build.onEnd(({ outputFiles = [] }) => {
      if (!outputFiles.some(({ text }) => SOURCE.test(text))) return;
      const contents = readFileSync(licence);
      const path = join(process.cwd(), 'dist/jsonc-parser.LICENSE.md');
      outputFiles.push({ path, contents, text: contents.toString(), hash: '' });
    });
  },
};
