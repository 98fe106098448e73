import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defaultMod, generateSlope, toModFiles } from '@hillock/ski-gen';
import { loadModFolder } from '@hillock/ski-gen/node';
import { dataPath, describeWithData } from '@hillock/test-kit/requirements';
import { PNG } from 'pngjs';
import { build } from 'tsup';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { tile } from './mods';
import { scratchFolder, under } from './scratch';

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const MOD = under('mod', toModFiles(defaultMod));
let command = inPackage('dist/cli.js');
let outDir;

// Bundled once, since starting from source every time would take most of the run.
beforeAll(async () => {
  if (process.env.HILLOCK_BUILT) return;
  outDir = mkdtempSync(join(tmpdir(), 'ski-gen-cli-'));
  const [entry, tsconfig] = [
    { cli: inPackage('src/cli/index.ts') },
    inPackage('../../tsconfig.json'),
  ];
  const outExtension = () => ({ js: '.cjs' });
  await build({
    entry,
    tsconfig,
    outDir,
    outExtension,
    noExternal: [/^[^n]/],
    config: false,
    silent: true,
  });
  command = join(outDir, 'cli.cjs');
});
afterAll(() => outDir && rmSync(outDir, { recursive: true }));

function skiGen(cwd, line, ...more) {
  const args = [command, ...line.split(' ').filter(Boolean), ...more];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect(stderr).not.toMatch(/^\s+at /m);
  return { status, stdout, stderr };
}

const readPng = (bytes) => PNG.sync.read(Buffer.from(bytes));
const pixel = ({ data, width }, x, y) => data.readUInt32BE((y * width + x) * 4);

test('help and version', () => {
  const { version } = JSON.parse(readFileSync(inPackage('package.json'), 'utf8'));
  expect(skiGen('.', '--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(skiGen('.', '--help').stdout).toMatch(/new.*check.*generate/s);
  expect(skiGen('.', 'generate -h').stdout).toContain('--seed');
});

test('`pnpm ski-gen` takes paths from where the user stands', () => {
  const env = { ...process.env, INIT_CWD: scratchFolder(MOD) };
  const args = ['--import', 'tsx', inPackage('scripts/run-from-source.ts'), 'check', 'mod'];
  expect(spawnSync(process.execPath, args, { cwd: inPackage('../..'), env }).status).toBe(0);
});

test.each([
  ['', 2, 'generate'],
  ['chekc', 2, '"check"'],
  ['generate --lenght 5', 2, '--length'],
  ['generate --seed --width 9', 2, '--seed'],
  ['generate --width 1025', 2, '1024'],
  ['generate --width 1000 --length 100001', 2, '100000'],
  ['generate --length 1e6 -o a.png', 2, '--tile-size 3'],
  ['generate -o a.gif', 2, '--format'],
  ['generate -f tiled', 2, '--out'],
  ['generate -seed=5', 2, '--seed'],
  ['generate –out a.png', 2, '--out'],
  ['generate mod a.png', 2, '--out'],
  ['generate -f png -o pictures/', 1, 'pictures/'],
  ['check', 1, 'config'],
  ['check my mod', 2, '"mod"'],
  ['check nowhere', 1, 'nowhere'],
])('`ski-gen %s` fails with %i, names %s, and writes nothing', (line, status, name) => {
  const folder = scratchFolder();
  expect(skiGen(folder, line)).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(name),
  });
  expect(readdirSync(folder)).toEqual([]);
});

test('new starts a mod that passes check, and never overwrites one', () => {
  const folder = scratchFolder([{ name: 'taken/notes.txt', data: 'mine' }]);
  expect(skiGen(folder, 'new', 'my mod').status).toBe(0);
  expect(readdirSync(join(folder, 'my mod'))).toEqual(['config', 'mod.schema.json', 'textures']);
  expect(loadModFolder(join(folder, 'my mod'))).toEqual(defaultMod);
  expect(skiGen(join(folder, 'my mod'), 'check --strict')).toMatchObject({ status: 0, stderr: '' });
  expect(skiGen(folder, 'new taken').status).toBe(1);
  expect(readdirSync(join(folder, 'taken'))).toEqual(['notes.txt']);
});

test.each([
  ['ski-gen', 'pnpm/12', 'pnpm ski-gen'],
  ['npx', 'npm/10', 'npx ski-gen'],
  ['test', 'pnpm/12', 'ski-gen'],
])('started by the script %s of %s, new suggests `%s`', (script, agent, program) => {
  const env = { npm_lifecycle_event: script, npm_config_user_agent: agent };
  const { stdout } = spawnSync(process.execPath, [command, 'new', 'a'], {
    cwd: scratchFolder(),
    env,
  });
  expect(String(stdout)).toContain(`  ${program} check a\n`);
});

describe('check', () => {
  test('warns of mod files that were saved in the wrong place or under the wrong name', () => {
    const { data } = tile('mud');
    const names = ['mud.json', 'config/mud', 'config/mud.txt', 'config/mud.json.bak'];
    const others = ['config/notes.txt', 'package.json'].map((name) => ({ name, data: '{}' }));
    const strays = under('mod', [...names.map((name) => ({ name, data })), ...others]);
    const folder = scratchFolder([...MOD, ...strays, { name: 'outside.json', data }]);
    symlinkSync('../outside.json', join(folder, 'mod/link.json'));
    expect(JSON.parse(skiGen(folder, 'check mod --json').stdout).warnings).toMatchObject([
      { file: 'mud.json', code: 'misplaced-file' },
      { file: 'config/mud', code: 'misnamed-file' },
      { file: 'config/mud.txt', code: 'misnamed-file' },
    ]);
  });

  test('points the way from a zip file, or from the folder that it was unzipped into', () => {
    const folder = scratchFolder([...under('ski-mod', MOD), { name: 'ski-mod.zip', data: 'PK' }]);
    expect(skiGen(folder, 'check ski-mod.zip').stderr).toMatch(/unzip/i);
    expect(skiGen(folder, 'check ski-mod').stderr).toContain(join('ski-mod', 'mod'));
  });

  test('lists every fault on stderr, or as JSON', () => {
    const folder = scratchFolder([tile('ice', 7, -1)]);
    const { status, stderr } = skiGen(folder, 'check --base default');
    expect(status).toBe(1);
    expect(stderr).toMatch(/^error: config\/ice.json:5: .*\nerror: config\/ice.json:7: .*\n.*2/);
    const report = JSON.parse(skiGen(folder, 'check --base default --json').stdout);
    expect(report).toMatchObject({ ok: false, problems: [{ line: 5 }, { key: 'distribution' }] });
  });

  test('warns of a picture that nothing uses, unless custom names it', () => {
    const { data } = tile('mud', 0.1, 1, 1, {
      texture: 'ice.png',
      custom: { icons: ['Icon.png'] },
    });
    const pictures = ['icon.png', 'spare.png'].map((name) => ({ name, data: '' }));
    const folder = scratchFolder([
      ...MOD,
      { name: 'mod/config/mud.json', data },
      ...under('mod/textures', pictures),
    ]);
    expect(JSON.parse(skiGen(folder, 'check mod --json').stdout).warnings).toMatchObject([
      { file: 'textures/spare.png', code: 'unused-picture' },
    ]);
  });

  test('a picture that browsers show is drawn: with bytes after its end, with no end, or wide', () => {
    const [ice, snow] = [defaultMod.textures['ice.png'], defaultMod.textures['snow.png']];
    const pictures = [
      { name: 'ice.png', data: Buffer.concat([ice, Buffer.from('\n')]) },
      { name: 'snow.png', data: snow.subarray(0, -12) },
      { name: 'player.png', data: PNG.sync.write(new PNG({ width: 5000, height: 3 })) },
    ];
    const folder = scratchFolder([...MOD, ...under('mod/textures', pictures)]);
    expect(skiGen(folder, 'check mod --strict')).toMatchObject({ status: 0, stderr: '' });
    skiGen(folder, 'generate mod -o a.png');
    skiGen(folder, 'generate -o b.png');
    expect(readFileSync(join(folder, 'a.png')).equals(readFileSync(join(folder, 'b.png')))).toBe(
      true,
    );
  });

  test('warns of pictures that are damaged or enormous, and the slope still draws', () => {
    const enormous = Buffer.from(defaultMod.textures['ice.png']).fill(0x7f, 16, 24);
    const pictures = [
      { name: 'ice.png', data: enormous },
      { name: 'snow.png', data: 'GIF89a' },
    ];
    const folder = scratchFolder([...MOD, ...under('mod/textures', pictures)]);
    const { status, stderr } = skiGen(folder, 'check mod');
    expect([status, stderr]).toEqual([0, expect.stringMatching(/ice.png.*8192.*\n.*snow.png/)]);
    expect(skiGen(folder, 'check mod --strict').status).toBe(1);
    expect(skiGen(folder, 'generate mod -o a.png').status).toBe(0);
  });
});

describe('generate', () => {
  const OPTIONS = '--seed -4 --width 9 --length 30 --clear-rows 2 --clear-lane';
  const slope = generateSlope({
    mod: defaultMod,
    seed: -4,
    width: 9,
    length: 30,
    clearRows: 2,
    clearLane: true,
  });
  const objectAt = (cell) =>
    slope.objects.find(({ x, y }) => Math.floor(y) * 9 + Math.floor(x) === cell);

  test('JSON is what generateSlope gives', () => {
    expect(JSON.parse(skiGen('.', `generate -f json ${OPTIONS}`).stdout)).toEqual({
      ...slope,
      tiles: [...slope.tiles],
      seed: '-4',
      tileKinds: ['deep_snow', 'ice', 'snow'],
      objectKinds: ['pine_tree', 'snowy_tree'],
    });
  });

  test('text has a character a cell', () => {
    const cells = Array.from(slope.tiles, (kind, i) => 'PS'[objectAt(i)?.kind] ?? 'di.'[kind]);
    const { stdout, stderr } = skiGen('.', `generate ${OPTIONS}`);
    expect(stdout).toBe(cells.join('').replace(/.{9}/g, '$&\n'));
    expect(stderr).toContain('i ice');
  });

  test('a PNG is drawn in the mod’s pictures', () => {
    const folder = scratchFolder(MOD);
    skiGen(folder, `generate mod -o new/a.png ${OPTIONS}`);
    const image = readPng(readFileSync(join(folder, 'new/a.png')));
    expect([image.width, image.height]).toEqual([144, 480]);
    const of = (kind, x, y) => pixel(readPng(defaultMod.textures[kind.texture]), x, y);
    for (const [cell, kind] of slope.tiles.entries()) {
      const drawn = (x, y) => pixel(image, (cell % 9) * 16 + x, Math.floor(cell / 9) * 16 + y);
      const top = defaultMod.objects[objectAt(cell)?.kind] ?? defaultMod.tiles[kind];
      expect([drawn(2, 2), drawn(7, 8)]).toEqual([of(defaultMod.tiles[kind], 2, 2), of(top, 7, 8)]);
    }
  });

  test('a Tiled map embeds its tileset, whose picture is beside it', () => {
    const folder = scratchFolder();
    skiGen(folder, `generate -o maps/a.tmj ${OPTIONS}`);
    const map = JSON.parse(readFileSync(join(folder, 'maps/a.tmj'), 'utf8'));
    const [tileset] = map.tilesets;
    expect(map).toMatchObject({ width: 9, height: 30, nextobjectid: slope.objects.length + 1 });
    expect(map.layers[0].data).toEqual(Array.from(slope.tiles, (kind) => kind + 1));
    expect(map.layers[1].objects).toMatchObject(
      slope.objects.map(({ kind, x, y }) => ({ gid: kind + 4, x: x * 16 - 8, y: y * 16 + 8 })),
    );
    const image = readPng(readFileSync(join(folder, 'maps', tileset.image)));
    expect([image.width, image.height]).toEqual([tileset.imagewidth, tileset.imageheight]);
    for (const [id, kind] of [...defaultMod.tiles, ...defaultMod.objects].entries()) {
      const [x, y] = [(id % tileset.columns) * 16 + 7, Math.floor(id / tileset.columns) * 16 + 8];
      expect(tileset.tiles[id]).toMatchObject({ id, type: kind.name });
      expect(pixel(image, x, y)).toBe(pixel(readPng(defaultMod.textures[kind.texture]), 7, 8));
    }
  });

  test('it will not write over or into a mod’s files, by a link or otherwise', () => {
    const loose = MOD.map((file) => ({ ...file, name: `loose/${basename(file.name)}` }));
    const folder = scratchFolder([...MOD, ...loose]);
    symlinkSync('mod/textures/ice.png', join(folder, 'link.png'));
    for (const out of [
      'mod/config/a.json',
      'mod/textures/ice.png',
      'link.png',
      'loose/ice.png',
      'loose/a.json',
    ]) {
      expect(skiGen(folder, `generate -o ${out}`)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(out),
      });
    }
    expect(skiGen(folder, 'generate mod -o mod/slope.json').status).toBe(0);
    for (const name of ['mod', 'loose'])
      expect(loadModFolder(join(folder, name))).toEqual(defaultMod);
  });

  test('a file beside the output that cannot be read does not stop it', () => {
    const folder = scratchFolder();
    symlinkSync('loop.json', join(folder, 'loop.json'));
    expect(skiGen(folder, 'generate -o a.png').status).toBe(0);
  });

  test('inside a mod, it says so when it is not using that mod', () => {
    const folder = join(scratchFolder(MOD), 'mod');
    expect(skiGen(folder, 'generate -f json').stderr).toContain('generate .');
    expect(skiGen(folder, 'generate . -f json').stderr).toBe('');
  });

  test('it replaces a tileset that it wrote, and not one that someone drew or painted on', () => {
    const folder = scratchFolder();
    const path = join(folder, 's.tileset.png');
    skiGen(folder, 'generate -o s.tmj');
    expect(skiGen(folder, 'generate -o s.tmj --tile-size 8').status).toBe(0);
    const painted = readFileSync(path);
    expect(readPng(painted).width).toBe(24);
    painted[50] ^= 1;
    for (const theirs of [painted, Buffer.from(defaultMod.textures['ice.png'])]) {
      writeFileSync(path, theirs);
      expect(skiGen(folder, 'generate -o s.tmj').status).toBe(1);
      expect(readFileSync(path)).toEqual(theirs);
    }
    expect(JSON.parse(readFileSync(join(folder, 's.tmj'), 'utf8')).tilewidth).toBe(8);
  });

  test('a map whose tileset cannot be written is not left behind', () => {
    const folder = scratchFolder([{ name: 'a.tileset.png/in-the-way', data: '' }]);
    expect(skiGen(folder, 'generate -o a.tmj').status).toBe(1);
    expect(existsSync(join(folder, 'a.tmj'))).toBe(false);
  });

  test('long work shows progress, and stopping it keeps the old file and leaves no other', async () => {
    const cwd = scratchFolder([{ name: 'a.json', data: 'old' }]);
    const child = spawn(process.execPath, [command, 'generate', '-l', '14000000', '-o', 'a.json'], {
      cwd,
    });
    const [progress] = await once(child.stderr, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
    expect(String(progress)).toMatch(/\d+%/);
    expect(readdirSync(cwd)).toEqual(['a.json']);
    expect(readFileSync(join(cwd, 'a.json'), 'utf8')).toBe('old');
  });
});

describeWithData('skii', 'the mod of the game Skii', () => {
  test('passes check and draws', () => {
    const folder = scratchFolder();
    expect(skiGen(folder, 'check --strict', dataPath('skii')).status).toBe(0);
    expect(skiGen(folder, 'generate -o a.png', dataPath('skii')).stderr).toBe('');
    const snow = readPng(readFileSync(dataPath('skii/textures/snow.png')));
    expect(pixel(readPng(readFileSync(join(folder, 'a.png'))), 5, 5)).toBe(pixel(snow, 5, 5));
  });
});

test.each([
  ['my mod', '"my mod"'],
  ["$HOME's", "'$HOME'\\''s'"],
  ['-mod', './-mod'],
])('new suggests a command in which %s is only a name', (name, word) => {
  expect(skiGen(scratchFolder([]), 'new --', name).stdout).toContain(`ski-gen check ${word}\n`);
});
