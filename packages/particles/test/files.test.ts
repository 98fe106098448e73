import { readFileSync } from 'node:fs';
import { createEffect, parseEffect } from '@hillock/particles';
import { fuzz } from '@hillock/test-kit/fuzz';
import { describe, expect, test } from 'vitest';
import { play } from './inspect';

const bytes = readFileSync(new URL('fixtures/campfire.v1.json', import.meta.url));
const text = bytes.toString();
const clean = JSON.parse(text);
const commented = `// Fire, "hot"\n${text.replace('"rate"', '/* a\n* second */ "rate"').replace(': 40,', ': 40, // ]}')}// End`;

function faultOf(source, file) {
  try {
    parseEffect(source, file);
  } catch (error) {
    expect(error.name).toBe('FormatError');
    return error;
  }
  throw new Error('The file was accepted.');
}

test('a version 1 file reads and plays', () => {
  expect(parseEffect(text)).toEqual(clean);
  // Pre-warming makes it 0.5 s old: 20 from its rate, and a burst of 12.
  expect(play(parseEffect(text)).run(0)).toHaveLength(32);
});

test.each([
  ['bytes', bytes],
  ['a byte-order mark', `\ufeff${text}`],
  ['a byte-order mark in bytes', Buffer.from(`\ufeff${text}`)],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['CRLF', commented.replaceAll('\n', '\r\n')],
  ['CR alone', commented.replaceAll('\n', '\r')],
  ['comments', commented],
  ["Python's True", text.replace('true', 'True')],
  ['trailing commas', text.replace(/([\d"\]])(\s*[\]}])/g, '$1,$2')],
  ['no-break spaces from a web page', text.replaceAll('  ', '\u00a0\u00a0')],
])('a file with %s reads like the clean one', (_, source) => {
  expect(parseEffect(source)).toEqual(clean);
});

test('a name saved in the code page of Windows keeps its accents', () => {
  const saved = Buffer.from('{"name": "fumée", "rate": 1, "lifetime": 1}', 'latin1');
  expect(parseEffect(saved).name).toBe('fumée');
});

test('comment marks inside a string are text', () => {
  const effect = { $schema: 'a//b', name: '/* " \\ */', rate: 1, lifetime: 1 };
  expect(parseEffect(JSON.stringify(effect))).toEqual(effect);
});

describe('a fault', () => {
  test.each([
    ['"lifetime"', '"liftime"', 'unknown-key', 'liftime', 14, '"lifetime"'],
    ['"startColor"', '"start_colour"', 'unknown-key', 'start_colour', 22, '"startColor"'],
    ['"speed"', '"sped"', 'unknown-key', 'sped', 15, '"speed"'],
    ['"acceleration"', '"gravity"', 'unknown-key', 'gravity', 18, '"acceleration"'],
    ['"radius"', '"raduis"', 'unknown-key', 'shape.raduis', 13, '"radius"'],
    ['"scale"', '"__proto__"', 'unknown-key', '__proto__', 12, '__proto__'],
    ['"cone"', '"Cone"', 'bad-value', 'shape.type', 13, '"cone"'],
    ['"type": "cone", ', '', 'missing-key', 'shape.type', 13, 'shape.'],
    ['"angle": 0.3, ', '', 'missing-key', 'shape.angle', 13, 'shape.'],
    ['"angle": 0.3', '"angle": 30', 'bad-value', 'shape.angle', 13, '30'],
    ['"duration": 1.5,', '', 'missing-key', 'duration', 1, 'duration'],
    ['"duration": 1.5', '"duration": 0', 'bad-value', 'duration', 6, 'loop'],
    ['"time": 0.25', '"time": 2', 'bad-value', 'bursts[0].time', 5, '1.5'],
    ['"count": 12', '"count": 1.5', 'bad-value', 'bursts[0].count', 5, '1.5'],
    [': 40', ': "40"', 'wrong-type', 'rate', 4, '"40"'],
    [': 40', ': 1e999', 'bad-value', 'rate', 4, 'Infinity'],
    [': 0.8', ': null', 'wrong-type', 'drag', 19, 'null'],
    ['[0.6, 1.2]', '[1.2, 0.6]', 'bad-value', 'lifetime[1]', 14, '1.2'],
    ['[0.1, 1, 0]', '[0, 0, 0]', 'bad-value', 'direction', 11, 'zero'],
    ['"#ffe9b0"', '"orange"', 'bad-value', 'startColor', 22, '"orange"'],
    ['[0.4, 0.4, 0.4, 0]', '[0.4, 102, 0.4, 0]', 'bad-value', 'gradient[2][1][1]', 27, '102'],
    ['[0, "#fff0"]', '[0.5, "#fff0"]', 'bad-value', 'gradient[1][0]', 26, '0.5'],
    ['"version": 1', '"version": 3, "layers": []', 'unsupported-version', 'version', 2, '3'],
    ['"drag"', '"rate"', 'duplicate-key', 'rate', 19, 'line 4'],
    [': 40,', ': 40', 'bad-syntax', 'rate', 4, 'comma'],
    [': 0.8', ': .8', 'bad-syntax', 'drag', 19, '0.8'],
    [': 0.8', ': NaN', 'bad-syntax', 'drag', 19, 'NaN'],
    [': 0.8', ': 0,8', 'bad-syntax', 'drag', 19, '0.8'],
    ['"embers"', '“embers”', 'bad-syntax', 'seed', 9, 'quotes'],
    ['"embers"', '"embers', 'bad-syntax', 'seed', 9, 'quote'],
    ['"drag"', '/* "drag"', 'bad-syntax', 'acceleration[2]', 19, '*/'],
    ['12\n}', '12\n}}', 'bad-syntax', 'frameRate', 40, '}'],
  ])('of %s typed as %s is named', (from, to, code, key, line, mention) => {
    for (const lineEnd of ['\n', '\r\n']) {
      const fault = faultOf(text.replace(from, to).replaceAll('\n', lineEnd), 'fire.json');
      expect(fault).toMatchObject({ code, key, line, file: 'fire.json' });
      expect(fault.message).toMatch(new RegExp(`^fire.json:${line}: [^\n]*$`));
      expect(fault.message).toContain(mention);
    }
  });

  test('comes with all the others, in the order of the file', () => {
    expect(faultOf('{\n/*\n*/"spin": true,\n"rate": -1\n}').message.split('\n')).toEqual([
      expect.stringMatching(/^line 1: lifetime/),
      expect.stringMatching(/^line 3: spin.*true/),
      expect.stringMatching(/^line 4: rate.*-1/),
    ]);
  });

  test.each([
    ['nothing', '', 'bad-syntax'],
    ['a list', '[]', 'wrong-type'],
    ['no emission', '{"lifetime": 1}', 'missing-key'],
    ['too much text', ' '.repeat(1_000_001), 'too-large'],
    ['deep nesting', '['.repeat(100_000), 'too-large'],
    ['a long list', `[${'0,'.repeat(400_000)}]`, 'too-large'],
    ['a long key', `{"${'k'.repeat(900_000)}": 1}`, 'too-large'],
  ])('such as %s has a short message', (_, source, code) => {
    const fault = faultOf(source);
    expect(fault.code).toBe(code);
    expect(fault.message.length).toBeLessThan(200);
  });

  test('of the programmer is no FormatError', () => {
    expect(() => parseEffect(clean)).toThrow(TypeError);
  });
});

test('fuzz: a damaged file is refused, or plays with finite numbers', () => {
  const counts = fuzz({
    samples: [bytes, Buffer.from(commented)],
    text: true,
    runs: 2500,
    read: parseEffect,
    use(effect) {
      createEffect(effect);
      const numbers = play(effect, 16)
        .run(2, 2)
        .flatMap((particle) => Object.values(particle).flat());
      expect(numbers.every(Number.isFinite)).toBe(true);
    },
  });
  expect(counts.read).toBeGreaterThan(50);
  expect(counts.refused).toBeGreaterThan(50);
});

test('fuzz: plain JSON reads as JSON.parse reads it', () => {
  let compared = 0;
  fuzz({
    samples: [bytes],
    text: true,
    read(damaged) {
      const source = new TextDecoder().decode(damaged);
      let expected;
      try {
        expected = JSON.parse(source);
      } catch {
        return;
      }
      compared++;
      try {
        expect(parseEffect(source)).toEqual(expected);
      } catch (error) {
        expect(error.code).not.toBe('bad-syntax');
        throw error;
      }
    },
  });
  expect(compared).toBeGreaterThan(50);
});
