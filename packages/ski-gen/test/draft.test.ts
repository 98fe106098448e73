// A mod in an editor.
import {
  addModFiles,
  copyModKind,
  createModDraft,
  defaultMod,
  measurePicture,
  pickModFiles,
  readModDraft,
  removeModKind,
  setModNumber,
  setModPicture,
  toModFiles,
} from '@hillock/ski-gen';
import { readModFolder } from '@hillock/ski-gen/node';
import { fuzz } from '@hillock/test-kit/fuzz';
import { describe, expect, test } from 'vitest';
import { config, errorOf, player, tile } from './mods';
import { scratchFolder, under } from './scratch';

const START = createModDraft(defaultMod);
const PNG = defaultMod.textures['ice.png'];
const png = (name) => ({ name, data: PNG });
const SMALL = [tile('mud'), player(), png('textures/mud.png'), png('textures/player.png')];
const loose = (files) => files.map((file) => ({ ...file, name: file.name.split('/').at(-1) }));

const modOf = (draft) => readModDraft(draft).mod;
const tilesOf = (draft) =>
  modOf(draft)
    .tiles.map(({ name }) => name)
    .join(' ');
const warningsOf = (draft) =>
  readModDraft(draft).warnings.map(({ file, code }) => `${file} ${code}`);
const textOf = (draft, kind) => draft.files.find(({ name }) => name === `config/${kind}.json`).data;

describe('a number', () => {
  test('is changed in place, among comments, odd spellings and misspelt lines', () => {
    const typed = `{ "type": "player", // 0.5\r\n "Properties": {\r\n  "texture": "player.png", "gravty": 3,\r\n  "turnFriction": "0,5" /* é */ } }`;
    let draft = addModFiles(START, [{ name: 'player.json', data: Buffer.from(typed, 'latin1') }]);
    draft = setModNumber(draft, 'player', 'turn_friction', ' 1,25');
    draft = setModNumber(draft, 'player', 'steering', '20');
    expect(textOf(draft, 'player')).toBe(
      typed.replace('"0,5"', '1.25').replace('"texture"', '"steering": 20,\r\n  "texture"'),
    );
    expect(warningsOf(draft)).toEqual(['config/player.json unknown-key']);
  });

  test('that is refused stays flagged through other edits, until it is mended', () => {
    let draft = setModNumber(START, 'ice', 'distribution', '15');
    draft = setModNumber(draft, 'ice', 'forward_friction', '0.4');
    draft = setModPicture(copyModKind(draft, 'pine_tree').draft, 'ice', PNG);
    const { mod, problems } = readModDraft(draft);
    expect(mod.tiles[1]).toMatchObject({ distribution: 0.07, forwardFriction: 0.4 });
    expect(problems).toMatchObject([{ file: 'config/ice.json', line: 7, key: 'distribution' }]);
    expect(setModNumber(draft, 'ice', 'distribution', '0.15').refused).toEqual([]);
    expect(removeModKind(draft, 'ice').refused).toEqual([]);
    expect(START).toEqual(createModDraft(defaultMod));
  });

  test('of no kind, or that the kind lacks, is a mistake of the caller', () => {
    expect(() => setModNumber(START, 'ise', 'distribution', '1')).toThrow(/"ice"/);
    expect(() => setModNumber(START, 'ice', 'hitbox.width', '1')).toThrow(RangeError);
  });
});

describe('a kind', () => {
  test('is copied under a free name, and the copy is not the ground', () => {
    const marked = addModFiles(START, loose([tile('mud', 0, 1, 1, { ground: true })]));
    const { draft, name } = copyModKind(copyModKind(marked, 'mud').draft, 'mud');
    expect(name).toBe('mud_3');
    expect(modOf(draft).tiles.filter(({ ground }) => ground)).toMatchObject([{ name: 'mud' }]);
  });

  test('takes its picture with it, unless another shows it too', () => {
    const copied = copyModKind(START, 'ice').draft;
    expect(warningsOf(removeModKind(copied, 'ice'))).toEqual([]);
    expect(modOf(removeModKind(START, 'ice')).textures['ice.png']).toBeUndefined();
    expect(errorOf(() => removeModKind(addModFiles(START, SMALL), 'mud')).code).toBe('no-tile');
  });

  test('gets a picture that no other kind shares, and only a PNG', () => {
    const snow = defaultMod.textures['snow.png'];
    const { tiles, textures } = modOf(setModPicture(copyModKind(START, 'ice').draft, 'ice', snow));
    expect([textures[tiles[1].texture], textures[tiles[2].texture]]).toEqual([snow, PNG]);
    const jpeg = Uint8Array.of(0xff, 0xd8, 0xff);
    expect(errorOf(() => setModPicture(START, 'ice', jpeg)).code).toBe('bad-picture');
    expect([measurePicture(PNG), measurePicture(jpeg)]).toEqual([[16, 16], undefined]);
  });
});

describe('dropped files', () => {
  test.each([
    ['a folder', under('my mod', SMALL)],
    ['its contents', SMALL],
    [
      'a folder in a zip, beside another mod within it',
      under('a.zip/mod', [...SMALL, ...under('old', SMALL)]),
    ],
    ['resources', under('game/Resources', SMALL)],
    ['a folder of loose files', under('mod', loose(SMALL))],
    ['loose files that lack nothing', loose(SMALL)],
    [
      'backslashes',
      under('mod', SMALL).map((file) => ({ ...file, name: file.name.replaceAll('/', '\\') })),
    ],
    [
      'a zip and the picture that it lacks',
      [...under('a.zip', SMALL.slice(0, 3)), png('player.png')],
    ],
    [
      'a zip of config and one of textures',
      [...under('a.zip', SMALL.slice(0, 2)), ...under('b.zip', SMALL.slice(2))],
    ],
    [
      'clutter',
      under('a.zip', [
        ...SMALL,
        png('slope.png'),
        png('__MACOSX/textures/._a.png'),
        png('textures/../../a.png'),
      ]),
    ],
  ])('as %s replace the mod', (_, files) => {
    const picked = pickModFiles(files.map((file) => ({ ...file, size: file.data.length })));
    const draft = addModFiles(START, picked);
    expect(draft.files.map(({ name }) => name).sort()).toEqual(
      SMALL.map(({ name }) => name).sort(),
    );
    expect(warningsOf(draft)).toEqual([]);
  });

  test('that are loose are added, and a player or a ground takes the place of the last', () => {
    const marked = addModFiles(START, loose([tile('mud', 0, 1, 1, { ground: true })]));
    const draft = addModFiles(
      marked,
      loose([tile('bog', 0, 1, 1, { ground: true }), config('yeti', 'player')]),
    );
    expect(tilesOf(draft)).toBe('bog deep_snow ice mud snow');
    expect(modOf(draft)).toMatchObject({ ground: 0, player: { name: 'yeti' } });
  });

  test.each([
    ['no-player', under('mod', [tile('mud')])],
    ['second-mod', [...under('a.zip', SMALL), ...under('b.zip/mod', SMALL)]],
    [
      'no-files',
      [
        { name: 'photo.jpg', data: '' },
        { name: 'notes.txt', data: '' },
      ],
    ],
  ])('are refused as %s', (code, files) => {
    expect(errorOf(() => addModFiles(START, files))).toMatchObject({ problems: [{ code }] });
  });

  test('that the game passes over are warned of until they are mended', () => {
    const strays = ['bog.json', 'config/fen', 'config/peat.txt'].map((name) => ({
      ...tile('mud'),
      name,
    }));
    const notes = ['README.txt', 'package.json'].map((name) => ({ name, data: '{}' }));
    const files = [...SMALL, ...strays, ...notes, png('textures/spare.png')];
    const expected = [
      'bog.json misplaced-file',
      'config/fen misnamed-file',
      'config/peat.txt misnamed-file',
      'textures/spare.png unused-picture',
    ];
    const fromDisk = readModFolder(scratchFolder(files), { strays: true });
    expect(warningsOf(addModFiles(START, fromDisk))).toEqual(expected);
    const draft = setModNumber(addModFiles(START, files), 'mud', 'distribution', '1');
    expect(warningsOf(draft)).toEqual(expected);
    const mended = ['bog', 'fen', 'peat'].map((name) =>
      tile(name, 0, 1, 1, { texture: 'spare.png' }),
    );
    expect(warningsOf(addModFiles(draft, loose(mended)))).toEqual([]);
  });

  test('are refused unread past a limit, but for those that are not the mod’s', () => {
    const listing = (...more) => [{ name: 'm/config/a.json', size: 9 }, ...more];
    const big = (name) => ({ name, size: 2 ** 24 });
    expect(pickModFiles(listing(big('m/film.mp4'), big('m/slope.json')))).toEqual(listing());
    expect(errorOf(() => pickModFiles(listing(big('m/config/b.json')))).code).toBe('too-large');
    const many = Array.from({ length: 16 }, (_, i) => big(`m/textures/${i}.png`));
    expect(errorOf(() => pickModFiles(listing(...many))).code).toBe('too-large');
  });
});

test('fuzz: a damaged file is refused, or every edit of it loads and takes effect', () => {
  const counts = fuzz({
    samples: toModFiles(defaultMod)
      .filter(({ name }) => name.endsWith('pine_tree.json'))
      .map(({ data }) => Buffer.from(`// A tree\n${data}`)),
    text: true,
    read: (data) => addModFiles(START, [{ name: 'a.json', data }]),
    use(draft) {
      const edited = setModPicture(setModNumber(draft, 'a', 'hitbox.width', '2'), 'a', PNG);
      expect(modOf(edited).objects[0]).toMatchObject({ texture: 'a.png', hitbox: { width: 2 } });
    },
  });
  expect(counts.read).toBeGreaterThan(20);
  expect(counts.refused).toBeGreaterThan(20);
});
