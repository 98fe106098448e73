import {
  createRun,
  defaultMod,
  generateSlope,
  isModError,
  loadMod,
  loadRun,
  saveRun,
  toModFiles,
} from '@hillock/ski-gen';
import { fuzz } from '@hillock/test-kit/fuzz';
import { describe, expect, test } from 'vitest';
import { config, errorOf, modOf, object, picture, places, player, ride, tile } from './mods';

const names = (kinds) => kinds.map(({ name }) => name);
const problemsOf = (...files) => errorOf(() => modOf(...files)).problems;
const raw = (data, name = 'config/snow.json') => ({ name, data });

test('kinds are named for their files and sorted by code units, in whatever order they come', () => {
  const files = [tile('b'), tile('Z'), tile('é'), tile('a.v2'), object('rock', 0.1), player()];
  expect(names(loadMod(files).tiles)).toEqual(['Z', 'a.v2', 'b', 'é']);
  expect(loadMod(files.toReversed())).toEqual(loadMod(files));
});

test('the default mod has the documented numbers, a picture for each file, and is frozen', () => {
  const { tiles, objects, player, textures, ground, warnings } = defaultMod;
  expect(tiles.map((t) => [t.name, t.forwardFriction, t.sidewayFriction, t.distribution])).toEqual([
    ['deep_snow', 0.2, 30, 0.05],
    ['ice', 0, 0.3, 0.07],
    ['snow', 0.1, 5, 0.5],
  ]);
  const tree = { distribution: 0.06, hitbox: { width: 0.8, height: 1 } };
  expect(objects).toMatchObject([tree, tree]);
  expect([ground, warnings]).toEqual([2, []]);
  for (const { texture } of [...tiles, ...objects, player]) {
    expect(String.fromCharCode(...textures[texture].subarray(1, 4))).toBe('PNG');
  }
  expect([defaultMod, tiles, objects[0].hitbox, textures].every(Object.isFrozen)).toBe(true);
});

test('ground is the marked tile, else the most common, else the first by name', () => {
  expect(modOf(tile('a', 0.9), tile('b', 0, 0, 0, { ground: true })).ground).toBe(1);
  expect(modOf(tile('a', 0.2), tile('b', 0.3, 0, 0, { ground: false })).ground).toBe(1);
  expect(modOf(tile('c', 0.3), tile('a', 0.1), tile('b', 0.3)).ground).toBe(1);
});

test('custom is kept as written, and no key or name in a mod reaches a prototype', () => {
  const custom = JSON.parse('{ "Points": [1, "2", null], "__proto__": { "polluted": true } }');
  const mod = modOf(tile('__proto__', 1, 0, 0, { custom, texture: 'constructor' }));
  expect(JSON.stringify(mod.tiles[0].custom)).toBe(JSON.stringify(custom));
  expect(mod.tiles[0].custom.polluted).toBeUndefined();
  expect(mod.textures.constructor).toBeUndefined();
  expect(places(mod.warnings)).toContain('config/__proto__.json:4 texture missing-picture');
});

test('pictures are copied, and named by their path inside textures/', () => {
  const given = picture('trees/pine.png', 1, 2);
  const mod = modOf(tile('snow'), given, { name: 'loose.png', data: Buffer.of(3) });
  given.data.fill(0);
  expect({ ...mod.textures }).toEqual({
    'trees/pine.png': Uint8Array.of(1, 2),
    'loose.png': Uint8Array.of(3),
  });
});

test('toModFiles writes what loadMod reads back unchanged', () => {
  const files = [
    tile('mud', 0.1, 1, 2, { ground: true, custom: { a: [1] } }),
    picture('mud.png', 7),
  ];
  const mod = loadMod([...files, player({ gravity: 3 })], { base: defaultMod });
  expect(loadMod(toModFiles(mod, { schema: 'mod.schema.json' }))).toEqual(mod);
});

test('a mod that has been through JSON still has its pictures', () => {
  const sent = JSON.parse(JSON.stringify(defaultMod));
  expect(toModFiles(sent)).toEqual(toModFiles(defaultMod));
  expect(loadMod([], { base: sent })).toEqual(defaultMod);
});

describe('over a base mod', () => {
  const over = (...files) => loadMod(files, { base: defaultMod });

  test('nothing changes nothing', () => expect(over()).toEqual(defaultMod));

  test('the same name replaces, even across types, and a new name adds', () => {
    const mod = over(tile('ice', 0.9), tile('pine_tree', 0.1), object('rock', 0.1));
    expect(names(mod.tiles)).toEqual(['deep_snow', 'ice', 'pine_tree', 'snow']);
    expect(names(mod.objects)).toEqual(['rock', 'snowy_tree']);
    expect(mod.tiles[mod.ground]).toMatchObject({ name: 'ice', distribution: 0.9 });
  });

  test('any player replaces the player, and a marked ground the ground', () => {
    const base = modOf(tile('a', 1, 0, 0, { ground: true }));
    const mod = loadMod([config('yeti', 'player'), tile('b', 0, 0, 0, { ground: true })], { base });
    expect([mod.player.name, mod.ground]).toEqual(['yeti', 1]);
  });

  test('a picture replaces one of the same name in any letter case', () => {
    const mod = over(picture('ICE.png', 9));
    expect(mod.textures[mod.tiles[1].texture]).toEqual(Uint8Array.of(9));
    expect(Object.keys(mod.textures)).toHaveLength(6);
  });
});

describe('warnings', () => {
  test('an unknown key and a missing picture each suggest the near miss', () => {
    const files = [
      tile('snow', 1, 0, 0, { gruond: true }),
      picture('snwo.png'),
      picture('player.png'),
    ];
    expect(modOf(...files).warnings).toMatchObject([
      { code: 'missing-picture', line: 4, reason: expect.stringContaining('"snwo.png"') },
      { code: 'unknown-key', line: 8, reason: expect.stringContaining('"ground"') },
    ]);
  });

  test.each([
    ['rock.png', '"Rock.png.png"'],
    ['mud.jpg', '.png'],
  ])('the missing picture %s gets advice that works', (texture, advice) => {
    const files = [
      tile('snow', 1, 0, 0, { texture }),
      picture('Rock.png.png'),
      picture('player.png'),
    ];
    expect(modOf(...files).warnings).toMatchObject([{ reason: expect.stringContaining(advice) }]);
  });

  test('a file that Notepad named .json.txt, and a name that differs only in case', () => {
    const mod = loadMod([raw('', 'config/mud.json.txt'), tile('Ice')], { base: defaultMod });
    expect(mod.warnings.map(({ code }) => code)).toEqual(['similar-name', 'misnamed-file']);
  });
});

describe('faults', () => {
  test('one error lists every fault of every file, with its line and key', () => {
    const error = errorOf(() =>
      modOf(tile('a', 2, -1), object('b', 0.1, 'wide'), raw('{\n"type": tile}')),
    );
    expect(error).toMatchObject({ name: 'FormatError', file: 'config/a.json', line: 5 });
    expect(isModError(error)).toBe(true);
    expect(places(error.problems)).toEqual([
      'config/a.json:5 forward_friction invalid-value',
      'config/a.json:7 distribution invalid-value',
      'config/b.json:7 hitbox.width invalid-value',
      'config/snow.json:2 type syntax',
    ]);
    for (const { message } of error.problems) expect(error.message).toContain(message);
  });

  test('a mod needs one player and a tile, and one ground at most', () => {
    expect(places(errorOf(() => loadMod([])).problems).sort()).toEqual([
      ':0  no-player',
      ':0  no-tile',
    ]);
    const ground = { ground: true };
    const files = [
      tile('a', 1, 0, 0, ground),
      tile('b', 1, 0, 0, ground),
      config('yeti', 'player'),
    ];
    expect(places(problemsOf(...files))).toEqual([
      'config/b.json:8 ground second-ground',
      'config/yeti.json:2 type second-player',
    ]);
  });

  test('two files of one name, and a texture that could be either of two pictures', () => {
    const twin = { ...tile('a'), name: 'config/old/a.JSON' };
    expect(places(problemsOf(tile('a'), twin))).toEqual(['config/old/a.JSON:1  duplicate-name']);
    expect(problemsOf(tile('ab'), picture('Ab.png'), picture('aB.png'))[0].code).toBe('ambiguous');
  });

  test.each([null, true, '', 'lots', '0x1', 'Infinity', '20%', '1.2.3', [0.5], -0.1, 1.1])(
    'a distribution of %j is refused',
    (value) =>
      expect(places(problemsOf(tile('a', value)))).toEqual([
        'config/a.json:7 distribution invalid-value',
      ]),
  );

  test.each([
    '../secret.png',
    '..\\..\\secret.png',
    'trees/../../secret.png',
    '../textures/../../secret.png',
    '/etc/secret.png',
    'C:\\secret.png',
    '\\\\server\\secret.png',
    'file:///secret.png',
  ])('the texture %s leaves the mod', (texture) => {
    expect(places(problemsOf(tile('a', 1, 0, 0, { texture })))).toEqual([
      'config/a.json:4 texture outside-mod',
    ]);
  });

  test('a message carries no control character to a terminal', () => {
    const [problem] = problemsOf(tile('\u001b[2J\n', 7, 0, 0, { texture: 'a.png' }));
    expect(problem.message).toMatch(/^config\/\\u001b\[2J\\u000a\.json:7: /);
  });

  test('wrong arguments are mistakes, not faults of the mod', () => {
    expect(() => loadMod('mod')).toThrow(/loadMod: files /);
    expect(() => loadMod([{ name: 'a.json', data: {} }])).toThrow(/files\[0\]\.data/);
    expect(() => loadMod([], { base: {} })).toThrow(TypeError);
  });
});

describe('limits', () => {
  test('a JSON file may be 1 MiB, counted in bytes', () => {
    const padded = (size, letter) => raw(`${tile('snow').data}//`.padEnd(size, letter));
    expect(modOf(padded(2 ** 20, 'x')).tiles).toHaveLength(1);
    expect(problemsOf(padded(2 ** 20 + 1, 'x'))[0].code).toBe('too-large');
    expect(problemsOf(padded(600_000, 'é'))[0].code).toBe('too-large');
  });

  test.each([
    ['config/a.json', 2 ** 20, ' 1 MiB'],
    ['textures/a.png', 2 ** 24, ' 16 MiB'],
  ])('%s is told its limit when it is a byte over', (name, limit, size) => {
    const problems = problemsOf(tile('snow'), { name, data: new Uint8Array(limit + 1) });
    expect(problems).toMatchObject([
      { code: 'too-large', file: name, reason: expect.stringContaining(size) },
    ]);
  });

  test('32 levels of nesting, however many more a file has', () => {
    const nested = (depth) =>
      tile('a', 1, 0, 0, { custom: JSON.parse('['.repeat(depth) + ']'.repeat(depth)) });
    expect(modOf(nested(30)).tiles).toHaveLength(1);
    expect(problemsOf(nested(31))[0].code).toBe('too-deep');
    expect(problemsOf(raw('['.repeat(1e6)))[0].code).toBe('too-deep');
  });

  test('4,096 kinds, counting those of the base', () => {
    const files = Array.from({ length: 4096 }, (_, i) => tile(`t${i}`));
    const base = modOf(...files);
    expect(loadRun(saveRun(createRun({ mod: base, seed: 1 }))).width).toBe(7);
    expect(problemsOf(...files, object('more', 0))[0].code).toBe('too-many-kinds');
    expect(errorOf(() => loadMod([tile('more')], { base })).code).toBe('too-many-kinds');
  });

  test('a file of nothing but unknown keys gives 100 warnings, not thousands', () => {
    const keys = Object.fromEntries(Array.from({ length: 5000 }, (_, i) => [`k${i}`, 0]));
    const { warnings } = modOf(tile('a', 1, 0, 0, keys), picture('a.png'), picture('player.png'));
    expect(warnings).toHaveLength(100);
  });
});

test('fuzz: a damaged file is refused, or gives a mod that grows and rides', () => {
  const samples = [
    tile('a', 0.2, 1, 2, { custom: { b: ['c'] } }),
    object('a', 0.3),
    player({ gravity: 2 }),
  ];
  const counts = fuzz({
    samples: samples.map(({ data }) => new TextEncoder().encode(data)),
    text: true,
    read: (data) => loadMod([raw(data)], { base: defaultMod }),
    use(mod) {
      generateSlope({ mod, seed: 1, length: 20 });
      loadRun(saveRun(ride(createRun({ mod, seed: 1 }), 0.2, 1)));
    },
  });
  expect(counts.read).toBeGreaterThan(20);
  expect(counts.refused).toBeGreaterThan(20);
});
