import { readFileSync } from 'node:fs';
import {
  addNode,
  createScene,
  decodeScene,
  encodeScene,
  getName,
  getParent,
  getRotation,
  getTranslation,
  getWorldPosition,
  listNodes,
  removeNode,
  setParent,
} from '@hillock/scene';
import { fuzz } from '@hillock/test-kit/fuzz';
import { describe, expect, test } from 'vitest';

const NONE = 0xffffffff;
const IDENTITY = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1];

/** The example of docs/gsc1.md: a child that comes before its parent. */
const PINNED = Buffer.from(
  `47534331 0100 02000000
   01000000 0200 c3a9
   0000803f 00000080 000020c0  00000000 00000000 00000000 00000040  0000803f 0000803f 0000803f
   ffffffff 0400 726f6f74
   00000000 00004040 00000000  00000000 0000803f 00000000 00000000  0000003f 0000003f 0000003f`.replace(
    /\s/g,
    '',
  ),
  'hex',
);

function assemble(nodes, count = nodes.length) {
  const header = Buffer.from('GSC1\x01\0\0\0\0\0', 'latin1');
  header.writeUInt32LE(count, 6);
  const records = nodes.map(({ parent = NONE, name = '', numbers = IDENTITY }) => {
    const text = Buffer.from(name);
    const record = Buffer.alloc(46 + text.length);
    record.writeUInt32LE(parent, 0);
    record.writeUInt16LE(text.length, 4);
    text.copy(record, 6);
    for (const [i, value] of numbers.entries()) record.writeFloatLE(value, 6 + text.length + i * 4);
    return record;
  });
  return Buffer.concat([header, ...records]);
}

const refusal = (code, offset = expect.any(Number)) =>
  expect.objectContaining({ name: 'FormatError', code, offset });
const expectSameBytes = (actual, expected) => expect(Buffer.compare(actual, expected)).toBe(0);

describe('a file assembled from the layout', () => {
  test('is what the encoder writes', () => {
    const scene = createScene();
    const gone = addNode(scene);
    const child = addNode(scene, { name: 'é', translation: [1, -0, -2.5], rotation: [0, 0, 0, 2] });
    removeNode(scene, gone);
    const root = addNode(scene, {
      name: 'root',
      translation: [0, 3, 0],
      rotation: [0, 1, 0, 0],
      scale: [0.5, 0.5, 0.5],
    });
    setParent(scene, child, root);
    expect(Buffer.from(encodeScene(scene)).toString('hex')).toBe(PINNED.toString('hex'));
  });

  test('decodes in its own order, with values as stored', () => {
    const scene = decodeScene(PINNED);
    const [child, root] = listNodes(scene);
    expect([getName(scene, child), getName(scene, root)]).toEqual(['é', 'root']);
    expect(getParent(scene, child)).toBe(root);
    expect(getTranslation(scene, child)).toEqual([1, -0, -2.5]);
    expect(getRotation(scene, child)).toEqual([0, 0, 0, 2]);
    expect(getWorldPosition(scene, child)).toEqual([-0.5, 3, 1.25]);
  });

  test('decodes from any view at any offset', () => {
    const padded = Uint8Array.from([9, ...PINNED, 9]);
    const views = [
      padded.subarray(1, -1),
      new DataView(padded.buffer, 1, PINNED.length),
      padded.slice(1, -1).buffer,
    ];
    for (const view of views) expectSameBytes(encodeScene(decodeScene(view)), PINNED);
    expect(() => decodeScene('GSC1')).toThrow('decodeScene: bytes');
  });

  test('is truncated wherever it is cut', () => {
    for (let end = 0; end < PINNED.length; end++) {
      expect(() => decodeScene(PINNED.subarray(0, end))).toThrow(refusal('truncated'));
    }
  });
});

test.each([
  ['no nodes', []],
  ['a name that starts with U+FEFF', [{ name: '\ufeffa' }]],
  ['a name with U+0000, U+FFFD and an emoji', [{ name: '\0\ufffd🎿' }]],
  ['the longest name', [{ name: 'é'.repeat(2048) }]],
  ['the smallest and largest floats', [{ numbers: [1e-45, 3.4e38, -0, 3e38, 0, 0, 0, 0, 0, 0] }]],
])('a file with %s comes back as the same bytes', (_, nodes) => {
  expectSameBytes(encodeScene(decodeScene(assemble(nodes))), assemble(nodes));
});

test('the largest file, one chain from child to parent, comes back as the same bytes', () => {
  const link = (_, i) => ({
    parent: i < 99_999 ? i + 1 : NONE,
    name: 'n'.repeat(i < 77_206 ? 122 : 121),
  });
  const bytes = assemble(Array.from({ length: 100_000 }, link));
  expect(bytes.length).toBe(16 * 1024 * 1024);
  expectSameBytes(encodeScene(decodeScene(bytes)), bytes);
});

test.each([
  ['bad-magic', 'another tag', PINNED.with(3, 0x32), 0],
  ['unsupported-version', 'version 257', PINNED.with(5, 1), 4],
  ['truncated', 'a header that promises 100,000 nodes', assemble([], 100_000), 10],
  ['trailing-data', 'one more byte', Buffer.concat([PINNED, Buffer.of(0)]), 108],
  ['too-large', 'a count over the limit and no nodes', assemble([], 100_001), 6],
  ['too-large', 'a long name, cut off', assemble([{ name: 'n'.repeat(4097) }]).subarray(0, 16), 14],
  ['too-large', 'a byte over 16 MiB', new Uint8Array(2 ** 24 + 1), 2 ** 24],
  ['invalid-utf8', 'an overlong form', assemble([{ name: [0xc0, 0x80] }]), 16],
  ['invalid-utf8', 'a surrogate', assemble([{ name: [0xed, 0xa0, 0x80] }]), 16],
  ['non-finite', 'NaN', assemble([{ numbers: IDENTITY.with(3, NaN) }]), 28],
  ['non-finite', 'an infinite scale', assemble([{ numbers: IDENTITY.with(9, Infinity) }]), 52],
  ['zero-quaternion', 'a tiny rotation', assemble([{ numbers: IDENTITY.with(6, 9e-11) }]), 28],
  ['invalid-parent', 'a parent past the end', assemble([{ parent: 1 }]), 10],
  ['cycle', 'its own parent', assemble([{}, { parent: 1 }]), 56],
  ['cycle', 'a loop with a tail', assemble([{ parent: 1 }, { parent: 2 }, { parent: 1 }]), 56],
])('%s: %s', (code, _, bytes, offset) => {
  expect(() => decodeScene(bytes)).toThrow(refusal(code, offset));
});

test('a header that lies about its count costs no memory', () => {
  const liar = assemble([{}], 100_000);
  const before = process.memoryUsage().arrayBuffers;
  expect(() => decodeScene(liar)).toThrow(refusal('truncated'));
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(50_000);
});

test.each([
  ['too-large', 100_001, {}],
  ['too-large', 1, { name: `${'é'.repeat(2048)}a` }],
  ['too-large', 4051, { name: 'n'.repeat(4096) }],
  ['invalid-utf8', 1, { name: 'a\ud83c' }],
  ['non-finite', 1, { translation: [1e39, 0, 0] }],
])(
  'the encoder refuses as %s a scene that the decoder would (%i nodes)',
  (code, count, options) => {
    const scene = createScene();
    for (let i = 0; i < count; i++) addNode(scene, options);
    expect(() => encodeScene(scene)).toThrow(refusal(code));
  },
);

test('fuzz: a damaged file is refused, or encodes to the same bytes', () => {
  const family = [{ parent: 2, name: '🎿' }, { parent: 0 }, { name: 'top' }, { parent: 1 }];
  const counts = fuzz({
    samples: [PINNED, assemble(family)],
    runs: 10_000,
    read: decodeScene,
    use: (scene, bytes) => expectSameBytes(encodeScene(scene), bytes),
  });
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(1000);
});

test('a stored file of version 1 opens whole', () => {
  const stored = readFileSync(new URL('fixtures/scene.v1.gsc', import.meta.url));
  const scene = decodeScene(stored);
  expect(listNodes(scene).map((node) => getName(scene, node))).toEqual(['é', 'root']);
  expect(Buffer.from(encodeScene(scene))).toEqual(stored);
});
