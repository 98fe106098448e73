// The same bits in every engine. docs/netcode.md says how it works, and how to pin anew.
import { readFileSync, writeFileSync } from 'node:fs';
import { describeWith } from '@hillock/test-kit/requirements';
import { beforeAll, describe, expect, test } from 'vitest';
import { bundleGames } from './proof/bundle';
import { TAMPERED_STRETCH } from './proof/controls';
import { engines, TIMEOUT } from './proof/engines';
import { games, STRETCHES } from './proof/games';

const PINS = new URL('proof/pins.json', import.meta.url);
const SIMULATIONS = ['arena', 'core', 'koth-hill', 'navigation', 'physics', 'rounds', 'ski-gen'];
const names = Object.keys(games);
const found = engines.filter((engine) => engine.found);

let bundle;
let pins;
/** By engine, then by game. */
const reports = {};
/** By engine, a promise of the same for the games that it resumed. */
const resumptions = {};

beforeAll(async () => {
  bundle = await bundleGames();
  const runs = found.map(({ run }) => run(bundle.script, 'proof.playAll()'));
  // When one fails, the others still have to end and clean up.
  await Promise.allSettled(runs);
  for (const [i, { name }] of found.entries()) reports[name] = await runs[i];
  if (process.env.HILLOCK_WRITE_PINS) writePins();
  pins = JSON.parse(readFileSync(PINS, 'utf8'));
}, 2 * TIMEOUT);

beforeAll(async () => {
  for (const engine of found) {
    const saves = JSON.stringify(reports[saverFor(engine).name]);
    resumptions[engine.name] = engine.run(bundle.script, `proof.resumeAll(${saves})`);
  }
  await Promise.allSettled(Object.values(resumptions));
}, 2 * TIMEOUT);

function writePins() {
  const [first, ...others] = found.map((engine) =>
    Object.fromEntries(names.map((name) => [name, reports[engine.name][name].sums.join(' ')])),
  );
  for (const other of others)
    expect(other, 'the engines disagree: nothing is pinned').toEqual(first);
  writeFileSync(PINS, `${JSON.stringify(first, null, 2)}\n`);
}

/** The engines pass their saves round a ring. */
const saverFor = (engine) => found.at(found.indexOf(engine) - 1);

const pinned = (name) => pins[name].split(' ');

describe('the games', () => {
  test('run on the build of every simulation package, and on no source', () => {
    const used = (folder) =>
      bundle.files.flatMap((file) => file.match(`/packages/([^/]+)/${folder}/`)?.[1] ?? []);
    expect([...new Set(used('dist'))].sort()).toEqual(SIMULATIONS);
    expect(used('src')).toEqual([]);
  });

  test('each have a pin for every stretch, and no two are alike', () => {
    expect(Object.keys(pins)).toEqual(names);
    expect(new Set(names.flatMap(pinned)).size).toBe(names.length * STRETCHES);
  });

  test.each(names)('%s is eventful', (name) => {
    const { tally } = reports.Node[name];
    for (const [what, times] of Object.entries(games[name].atLeast)) {
      expect.soft(tally[what] ?? 0, what).toBeGreaterThanOrEqual(times);
    }
  });
});

for (const engine of engines) {
  describeWith(engine.found, engine.missing, `in ${engine.name}`, () => {
    test.each(names)('%s gives the pinned checksums', (name) => {
      expect(reports[engine.name][name].sums).toEqual(pinned(name));
    });

    test(`every game saved midway in ${saverFor(engine).name} carries on to the same end`, async () => {
      const resumed = await resumptions[engine.name];
      for (const name of names) {
        expect.soft(resumed[name].sums, name).toEqual(pinned(name).slice(STRETCHES / 2));
      }
    });

    test('the last bit of one input spoils the checksum of its stretch', () => {
      const { sums } = reports[engine.name]['one-ulp'];
      const firstWrong = pinned('physics').findIndex((pin, stretch) => pin !== sums[stretch]);
      expect(firstWrong).toBe(TAMPERED_STRETCH);
    });
  });
}

// V8 and SpiderMonkey may take their sine from one library, so this needs JavaScriptCore.
const bun = engines.find(({ name }) => name === 'Bun');
describeWith(bun.found, bun.missing, 'with Math.sin in place of core’s', () => {
  test('the engines disagree', () => {
    const sums = found.map(({ name }) => reports[name]['own-sin'].sums.join(' '));
    expect(new Set(sums).size).toBeGreaterThan(1);
  });
});
