import { readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createRun, defaultMod, generateSlope, loadMod, toModFiles } from '@hillock/ski-gen';
import { loadModFolder, readModFolder } from '@hillock/ski-gen/node';
import { dataPath, describeWithData } from '@hillock/test-kit/requirements';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { config, errorOf, object, places, player, ride, tile } from './mods';
import { scratchFolder, under } from './scratch';

const FILES = toModFiles(defaultMod);
const shipped = (name) => new URL(`../mods/${name}`, import.meta.url);

test('defaultMod is mods/default (if not, run the package’s draw script)', () => {
  expect(loadModFolder(shipped('default'))).toEqual(defaultMod);
});

test('the dunes mod is whole, and rides differently', () => {
  const mod = loadModFolder(shipped('dunes'));
  expect(mod.warnings).toEqual([]);
  const after = (from) => ride(createRun({ mod: from, seed: 1 }), 2).distance;
  expect(after(mod)).toBeGreaterThan(after(defaultMod) * 1.5);
});

test.each([
  ['inside resources', under('Resources', FILES)],
  ['loose in one folder', FILES.map((file) => ({ ...file, name: basename(file.name) }))],
  [
    'beside other things',
    [...FILES, ...under('old', [tile('mud')]), { name: 'slope.png', data: '' }],
  ],
])('a mod loads from %s', (_, files) => {
  expect(loadModFolder(scratchFolder(files))).toEqual(defaultMod);
});

test('a folder can add to a base', () => {
  expect(loadModFolder(scratchFolder([tile('mud')]), { base: defaultMod }).tiles).toHaveLength(4);
});

test('links out of the mod are refused unread, with the mod’s other faults', () => {
  const secret = { name: 'mod-private/secret.json', data: 'hunter2' };
  const folder = scratchFolder([...under('mod', [...FILES, tile('bad', 9)]), secret]);
  symlinkSync('../../mod-private/secret.json', join(folder, 'mod/config/leak.json'));
  symlinkSync('../../mod-private/secret.json', join(folder, 'mod/textures/leak.png'));
  symlinkSync('../../mod-private', join(folder, 'mod/textures/more'));
  symlinkSync('gone.json', join(folder, 'mod/config/lost.json'));
  const error = errorOf(() => loadModFolder(join(folder, 'mod')));
  expect(places(error.problems)).toEqual([
    'config/bad.json:7 distribution invalid-value',
    'config/leak.json:1  outside-mod',
    'config/lost.json:1  unreadable',
    'textures/leak.png:1  outside-mod',
    'textures/more:1  outside-mod',
  ]);
  expect(error.message).not.toContain('hunter2');
  expect(errorOf(() => readModFolder(join(folder, 'mod'))).problems).toHaveLength(4);
});

test('links to the mod and within it are followed, and a loop ends', () => {
  const folder = scratchFolder(under('mod', FILES));
  symlinkSync('mod', join(folder, 'shortcut'));
  symlinkSync('ice.png', join(folder, 'mod/textures/glass.png'));
  symlinkSync('.', join(folder, 'mod/config/again'));
  const mod = loadModFolder(join(folder, 'shortcut'));
  expect(mod.tiles).toEqual(defaultMod.tiles);
  expect(mod.textures['glass.png']).toEqual(mod.textures['ice.png']);
});

test('a huge file is refused by its size alone', () => {
  const folder = scratchFolder(FILES);
  truncateSync(join(folder, 'config/player.json'), 2 ** 32);
  expect(places(errorOf(() => loadModFolder(folder)).problems)).toEqual([
    'config/player.json:1  too-large',
  ]);
});

test.each([
  ['16,384 files', 16_385, 0],
  ['256 MiB', 17, 2 ** 24],
])('a folder of over %s is refused', (_, count, size) => {
  const pictures = Array.from({ length: count }, (_, i) => ({
    name: `textures/${i}.png`,
    data: '',
  }));
  const folder = scratchFolder([...FILES, ...pictures]);
  if (size > 0) for (const { name } of pictures) truncateSync(join(folder, name), size);
  expect(errorOf(() => loadModFolder(folder))).toMatchObject({ code: 'too-large', file: '' });
});

describe('the JSON Schema', () => {
  const schema = JSON.parse(readFileSync(new URL('../mod.schema.json', import.meta.url), 'utf8'));
  const validate = new Ajv({ keywords: ['allowComments', 'allowTrailingCommas'] }).compile(schema);

  test('accepts every file that ships or is written', () => {
    const files = [
      ...FILES,
      ...readModFolder(shipped('default')),
      ...readModFolder(shipped('dunes')),
    ];
    const json = files.filter(({ name }) => name.endsWith('.json'));
    expect(json).toHaveLength(19);
    expect(json.filter(({ data }) => !validate(JSON.parse(data)))).toEqual([]);
  });

  test.each([
    tile('ice', 1.1),
    tile('ice', 1, -1),
    tile('ice', 1, 0, 0, { hitbox: {} }),
    object('ice', 1, 1025),
    object('ice', 1, 1, 65),
    config('ice', 'object', { distribution: 1 }),
    config('ice', 'cloud'),
    player({ gravity: 1001 }),
  ])('and the loader both object to file %#', (file) => {
    expect(validate(JSON.parse(file.data))).toBe(false);
    const objects = () => {
      if (loadMod([file], { base: defaultMod }).warnings.length) throw new Error('warned');
    };
    expect(objects).toThrow();
  });
});

describeWithData('skii', 'the mod of the game Skii', () => {
  test('loads unchanged, grows and rides', () => {
    const mod = loadModFolder(dataPath('skii'));
    expect(mod.warnings).toEqual([]);
    expect(mod.tiles.map(({ name }) => name)).toEqual(['deep_snow', 'icy_snow', 'snow']);
    expect(new Set(generateSlope({ mod, seed: 1, length: 200 }).tiles).size).toBe(3);
    expect(ride(createRun({ mod, seed: 1 }), 60).crashed).toBe(true);
  });
});
