import { readFileSync } from 'node:fs';
import {
  bindAction,
  createSeats,
  defaultSeatSettings,
  getControls,
  inputLimits,
  parseInputSettings,
  readInputs,
  setGamepads,
  setInputSettings,
  setSeatSettings,
  stringifyInputSettings,
} from '@hillock/input';
import { restoreInputSettings, storeInputSettings } from '@hillock/input/dom';
import { fuzz } from '@hillock/test-kit/fuzz';
import { expect, test } from 'vitest';
import { pad, TICK, tap, withKeyboard, withPads } from './devices';

const stored = readFileSync(new URL('fixtures/settings.v1.json', import.meta.url), 'utf8').trim();
const edited = (changes) => JSON.stringify({ ...JSON.parse(stored), ...changes });

test('version 1 loads, plays and is written back the same', () => {
  const seats = withPads();
  setInputSettings(seats, parseInputSettings(stored));
  setGamepads(seats, [pad(0, { down: [5], axes: [0, 0, 0, -1] })]);
  expect(readInputs(seats, 1)[0]).toMatchObject({ shoot: true, pitchDelta: -6 });
  expect(getControls(seats, 'keyboard', 'jump')).toEqual(['KeyJ']);
  expect(getControls(seats, 'keyboard2', 'use')).toEqual([]);
  expect(seats.settings.seats[7]).toEqual(defaultSeatSettings);
  expect(stringifyInputSettings(parseInputSettings(stored))).toBe(stored);
});

test.each([
  ['a byte-order mark', `\ufeff${stored}`],
  ['comments', `// Mine\r\n${stored.replace('{', '{ /* keys */')}`],
  ['trailing commas', stored.replaceAll('"]', '",]').replace(/}$/, ',}')],
  ['True', stored.replace('true', 'True')],
])('a file with %s reads the same', (_, text) => {
  expect(parseInputSettings(text)).toEqual(parseInputSettings(stored));
});

test('a rebinding keeps the choices for actions that the game lacks, until they leave no room', () => {
  const seats = withKeyboard();
  const choices = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [`other${i}`, ['KeyO']]));
  const kept = [1, inputLimits.actions].map((count) => {
    setInputSettings(seats, { keyboard: choices(count) });
    bindAction(seats, 0, 'jump', ['KeyJ']);
    return Object.keys(seats.settings.keyboard);
  });
  expect(kept).toEqual([['other0', 'jump'], ['jump']]);
});

test('an action that the game has gained since keeps its default', () => {
  const seats = createSeats({ bindings: { keyboard: { reload: ['KeyR'] } } });
  setInputSettings(seats, parseInputSettings(stored));
  expect(getControls(seats, 'keyboard', 'reload')).toEqual(['KeyR']);
});

test.each([
  ['{\n"format":', { code: 'bad-json', line: 2 }],
  [`[${'0,'.repeat(2_000_000)}]`, { code: 'too-large' }],
  ['null', { code: 'bad-magic', key: 'format' }],
  [edited({ version: 2 }), { code: 'unsupported-version', key: 'version' }],
  [edited({ seats: [{ sensitivity: -1 }] }), { code: 'bad-value', key: 'seats[0].sensitivity' }],
  [edited({ keyboard: { jump: 'KeyJ' } }), { code: 'bad-value', key: 'keyboard.jump' }],
  [stored.replace('"dash"', '"__proto__"'), { code: 'bad-value', key: 'keyboard' }],
])('bad text is a FormatError (%#)', (text, fault) => {
  expect(() => parseInputSettings(text)).toThrow(
    expect.objectContaining({ name: 'FormatError', ...fault }),
  );
});

test('a bad setting throws and changes nothing', () => {
  const seats = createSeats();
  const { settings } = seats;
  expect(() => setSeatSettings(seats, 0, { invertY: true, rumble: 2 })).toThrow(/rumble/);
  expect(seats.settings).toBe(settings);
  expect(Object.isFrozen(settings.seats[0])).toBe(true);
});

test('fuzz: damaged settings are refused, or can be played with and stored again', () => {
  const seats = withPads();
  const counts = fuzz({
    samples: [Buffer.from(stored)],
    text: true,
    runs: 3000,
    read: (bytes) => parseInputSettings(Buffer.from(bytes).toString()),
    use(settings) {
      setInputSettings(seats, settings);
      tap(seats, 'KeyJ');
      setGamepads(seats, [pad(0, { axes: [1, 1, 1, 1] })]);
      expect(Object.values(readInputs(seats, TICK)[0])).not.toContain(NaN);
      expect(parseInputSettings(stringifyInputSettings(seats.settings))).toEqual(seats.settings);
    },
  });
  expect(counts.read).toBeGreaterThan(0);
  expect(counts.refused).toBeGreaterThan(0);
});

test('broken, empty or unavailable storage leaves the defaults', () => {
  const seats = createSeats();
  const blocked = () => {
    throw new Error('denied');
  };
  const reasons = [() => stored.slice(0, -9), () => null, blocked].map(
    (getItem) => restoreInputSettings(seats, 'key', { getItem }).reason,
  );
  expect(reasons).toEqual(['unreadable', 'nothing-stored', 'storage-unavailable']);
  expect(storeInputSettings(seats, 'key', { setItem: blocked }).reason).toBe('storage-unavailable');
  expect(seats.settings).toEqual(createSeats().settings);
});

test("two tabs each change something, and neither undoes the other's", () => {
  let text = stored;
  const storage = {
    getItem: () => text,
    setItem: (_, value) => {
      text = value;
    },
  };
  const [first, second] = [createSeats(), createSeats()];
  for (const tab of [first, second]) restoreInputSettings(tab, 'key', storage);

  setInputSettings(first, { ...first.settings, keyboard: { use: ['KeyU'] } });
  setSeatSettings(first, 0, { sensitivity: 3 });
  storeInputSettings(first, 'key', storage);
  for (const changes of [{ invertY: false }, { rumble: 0 }]) {
    setSeatSettings(second, 0, changes);
    storeInputSettings(second, 'key', storage);
  }
  const { keyboard, seats } = parseInputSettings(text);
  expect(keyboard).toEqual({ use: ['KeyU'] });
  expect(seats[0]).toMatchObject({ sensitivity: 3, invertY: false, rumble: 0 });
});
