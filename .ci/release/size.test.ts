import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { entryPoints } from '../workspace';

/**
 * What a typical program imports, and a budget in bytes for it: minified and gzipped, with its
 * libraries. A budget is there to catch accidents, so raise one when a feature needs the room.
 */
const TYPICAL = {
  animation: ['createClip, createAnimator, stepAnimator', 18_000],
  arena: ['createArena, startArena, stepArena, drainEvents', 130_000],
  core: ['createClock, advanceClock, createRandom, nextFloat, defineFormat', 8_000],
  input: ['createSeats, readActions', 12_000],
  'koth-hill': ['createHill, stepHill, isOnHill, drainEvents', 8_000],
  navigation: ['createGrid, findPath', 13_000],
  online: ['playLocally', 8_000],
  particles: ['createParticles, createEmitter, stepParticles, stepEmitter', 18_000],
  physics: ['createLevel, addBox, createMesh, addMesh, createBody, stepCharacter, raycast', 35_000],
  rounds: ['createMatch, stepMatch, buy, applyHit, startPlant, startDefuse, drainEvents', 12_000],
  scene: ['createScene, addNode, updateScene, createCamera, stepCamera', 12_000],
  'ski-gen': ['createRun, stepRun', 10_000],
  ui: ['createUi, layoutPanels, setWidgets, steerUi', 18_000],
};

async function bundle(entry, contents, options = {}) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: dirname(entry.code) },
    bundle: true,
    minify: true,
    format: 'esm',
    external: ['@hillock/*'],
    tsconfigRaw: {},
    write: false,
    logLevel: 'error',
    ...options,
  });
  return outputFiles[0].text;
}

/** What stays when nothing is used, taking no package.json's word that files have no effects. */
async function leftovers(entry, contents) {
  const distrust = {
    name: 'distrust',
    setup(bundler) {
      bundler.onResolve({ filter: /^\.\// }, ({ path, resolveDir, kind }) => ({
        path: `${resolveDir}/${path}`,
        // What is imported on demand does no work until then.
        external: kind === 'dynamic-import',
        sideEffects: true,
      }));
      bundler.onResolve({ filter: /^[^.]/ }, () => ({ external: true, sideEffects: false }));
    },
  };
  const code = await bundle(entry, contents, { plugins: [distrust] });
  // The minifier keeps a constant such as `1 / 60`, which costs a few bytes and does no work.
  return code.replaceAll(/var (?:[\w$]+=[-+*/<.\w$]+[,;])+/g, '').trim();
}

describe.each(entryPoints.map((entry) => [entry.specifier, entry]))('%s', (specifier, entry) => {
  const file = `.${entry.code.slice(dirname(entry.code).length).replace('\\', '/')}`;

  test('leaves nothing in a bundle that uses none of it', async () => {
    expect(await leftovers(entry, `import '${file}';`)).toBe('');
  });

  if (specifier !== entry.owner.manifest.name) return;
  const [imports, budget] = TYPICAL[entry.owner.name];

  test(`adds at most ${budget / 1000} kB to a typical program`, async ({ annotate }) => {
    const program = await bundle(entry, `export { ${imports} } from '${file}';`, { external: [] });
    const { length } = gzipSync(program, { level: 9 });
    await annotate(`${length} bytes`);
    expect(length).toBeLessThanOrEqual(budget);
  });

  test('gives one function without the rest', async () => {
    const exported = await import(pathToFileURL(entry.code).href);
    const functions = Object.keys(exported).filter((key) => typeof exported[key] === 'function');
    const alone = await Promise.all(
      functions.map((name) => bundle(entry, `export { ${name} } from '${file}';`)),
    );
    const whole = await bundle(entry, `export * from '${file}';`);
    const sizes = alone.map((code) => code.length);
    expect(Math.min(...sizes)).toBeLessThan(whole.length / 10);
    expect(Math.max(...sizes)).toBeLessThan(whole.length);
  });
});

test('work at import is found', async () => {
  expect(await leftovers(entryPoints[0], 'const limits = Object.freeze({});')).toContain('freeze');
});
