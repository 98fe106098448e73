// Mod files as people type them and as their editors save them.
import { loadMod } from '@hillock/ski-gen';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorOf, picture, player, tile } from './mods';

const CLEAN = `{
  "type": "tile",
  "properties": {
    "texture": "trail.png",
    "forward_friction": 0.2,
    "sideway_friction": 30,
    "distribution": 0.05
  }
}`;
const REST = [player(), picture('player.png'), picture('trail.png', 1)];

const load = (data, name = 'config/trail.json', ...more) =>
  loadMod([{ name, data }, ...REST, ...more]);
const edit = (from, to) => CLEAN.replace(from, () => to);
const utf16 = (text) => Buffer.from(text, 'utf16le');

test('the clean file', () => {
  expect(load(CLEAN).warnings).toEqual([]);
  expect(load(CLEAN).tiles).toEqual([
    {
      name: 'trail',
      texture: 'trail.png',
      forwardFriction: 0.2,
      sidewayFriction: 30,
      distribution: 0.05,
      ground: false,
    },
  ]);
});

test.each(
  Object.entries({
    'a byte-order mark': Buffer.from(`\ufeff${CLEAN}`),
    'a byte-order mark left in a string': `\ufeff${CLEAN}`,
    'UTF-16': utf16(`\ufeff${CLEAN}`),
    'big-endian UTF-16': utf16(`\ufeff${CLEAN}`).swap16(),
    'UTF-16 with no mark': utf16(CLEAN),
    'big-endian UTF-16 with no mark': utf16(CLEAN).swap16(),
    'Windows-1252': Buffer.from(`// crème\n${CLEAN}`, 'latin1'),
    CRLF: CLEAN.replaceAll('\n', '\r\n'),
    comments: `/* a\n"b" */${edit('30,', '30, // grippy')} // end`,
    'trailing commas': edit('0.05\n  }', '0.05,\n  },'),
    'non-breaking spaces': CLEAN.replaceAll(' ', '\u00a0'),
    "Python's False": edit('0.05', '0.05, "ground": False'),
    capitals: CLEAN.toUpperCase(),
    'a camel-case key': edit('forward_friction', 'forwardFriction'),
    'full-width letters': edit('tile', 'ｔｉｌｅ').replace('0.2', '"０．２"'),
    'a number in quotes': edit('0.2', '" 0.2 "'),
    'a decimal comma': edit('0.2', '"0,2"'),
    'a decimal comma and three digits': edit('0.05', '"0,050"'),
    'a doubled backslash': edit('trail', 'textures\\\\trail'),
    'a single backslash that JSON would take for a tab': edit('trail', 'textures\\trail'),
    'a backslash that is no escape': edit('trail', '.\\Textures\\Trail'),
    'the way from config to textures': edit('trail', '../textures/trail'),
    'a schema': edit('{', '{ "$schema": "../mod.schema.json",'),
  }),
)('%s reads as the clean file', (_, data) => {
  expect(load(data)).toEqual(load(CLEAN));
});

test.each([
  'trail.json',
  'resources/config/trail.JSON',
  'My Mod\\Config\\trail.Json',
  './config/trail.json',
])('the file may be called %s', (name) => expect(load(CLEAN, name)).toEqual(load(CLEAN)));

test('a name is the same however the system spells its accents', () => {
  expect(load(CLEAN, 'config/ne\u0301ve\u0301.json').tiles[0].name).toBe('névé');
});

test('dot files, other types and other programs’ JSON are skipped', () => {
  const strays = [
    'config/.hidden.json',
    '__MACOSX/config/._trail.json',
    '.git/config/a.json',
    'config/notes.txt',
    'config/trail.json.bak',
    'textures/Thumbs.db',
    'package.json',
  ];
  const files = strays.map((name) => ({ name, data: '{ "type": "module"' }));
  expect(load(CLEAN, undefined, ...files)).toEqual(load(CLEAN));
});

test.each([
  [edit('0.2', '0,2'), 5, 'forward_friction', 'syntax', '0.2'],
  [edit('30', '"1,500"'), 6, 'sideway_friction', 'ambiguous', /1\.500.*1500/],
  [edit('0.2', '.2'), 5, 'forward_friction', 'syntax', '0.2'],
  [edit('0.2', '1e999'), 5, 'forward_friction', 'invalid-value', 'Infinity'],
  [edit('30,', '30'), 6, 'sideway_friction', 'syntax', 'comma'],
  [edit('"trail.png"', '“trail.png”'), 4, 'texture', 'syntax', 'quotes'],
  [edit('.png"', '.png'), 4, 'texture', 'syntax', 'quote'],
  [edit('0.05', '0.05, "custom": [1e999]'), 7, 'custom', 'invalid-value', '"custom"'],
  [edit('0.05', '0.05,\n"Distribution": 1'), 8, 'distribution', 'duplicate-key', '7'],
  [edit('distribution', 'distrubution'), 7, 'distribution', 'missing-key', '"distrubution"'],
  [edit('"forward_friction": 0.2,', ''), 3, 'forward_friction', 'missing-key', '0.1'],
  [edit('tile', 'tlie'), 2, 'type', 'invalid-value', /"player".*"tile"/],
  [CLEAN.slice(0, -1), 8, 'distribution', 'syntax', /\{.*1.*\}/],
  [`${CLEAN}\n${CLEAN}`, 10, 'distribution', 'syntax', '"{"'],
  [`/*\r\n\r\n*/ ${edit('30', '-1')}`, 8, 'sideway_friction', 'invalid-value', '-1'],
  [`${CLEAN} /*/`, 9, 'distribution', 'syntax', '*/'],
  [`\`\`\`json\n${CLEAN}`, 1, '', 'syntax', '```'],
  [edit('0.2', 'NaN'), 5, 'forward_friction', 'syntax', 'NaN'],
  [' // to do', 1, '', 'syntax', 'empty'],
  ['[]', 1, '', 'invalid-value', '"type": "tile"'],
  ['{\\rtf1\\ansi}', 1, '', 'syntax', 'rich'],
])('slip %# gets its line, its key and its cause', (data, line, key, code, mention) => {
  const { problems } = errorOf(() => load(data));
  expect(problems).toMatchObject([{ file: 'config/trail.json', line, key, code }]);
  expect(problems[0].reason).toMatch(mention);
});

test('any plain JSON in custom reads as JSON.parse reads it', () => {
  const property = fc.property(fc.jsonValue({ maxDepth: 5, stringUnit: 'binary' }), (custom) => {
    const { data } = tile('trail', 1, 0, 0, { custom });
    expect(load(data).tiles[0].custom).toEqual(JSON.parse(data).properties.custom);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
