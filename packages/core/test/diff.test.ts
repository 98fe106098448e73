import { defineFormat, diffSaves } from '@hillock/core';
import { expect, test } from 'vitest';

const body = defineFormat({
  tag: 'BODY',
  version: 1,
  fields: { velocity: 'vec3', health: 'u8' },
  check: ({ health }) => health > 100 && 'too healthy',
});
const gameOf = (nested) =>
  defineFormat({
    tag: 'GAME',
    version: 1,
    fields: {
      players: { list: { fields: { body: nested } } },
      carried: { nullable: nested },
      cells: { array: 'u8' },
    },
  });
const game = gameOf(body);
const createBody = () => ({ velocity: [0, 0, 0], health: 100 });

function diffAfter(format, change) {
  const players = [0, 1, 2].map(() => ({ body: createBody() }));
  const state = { players, carried: null, cells: [1, 2, 3] };
  const before = format.save(state);
  change(state);
  return diffSaves(format, before, format.save(state));
}

test('equal saves have no differences', () => {
  expect(diffAfter(game, () => {})).toEqual([]);
});

test.each([
  ['a format', game],
  ['a bare pair', gameOf({ save: body.save, load: body.load })],
])('one bit is named inside %s', (_, format) => {
  const differences = diffAfter(format, (state) => {
    state.players[2].body.velocity[0] = Number.MIN_VALUE;
  });
  expect(differences).toEqual([{ path: 'players[2].body.velocity[0]', a: 0, b: Number.MIN_VALUE }]);
});

test('lengths, nulls and typed arrays are named, in the order stored', () => {
  const differences = diffAfter(game, (state) => {
    state.players.pop();
    state.carried = createBody();
    state.cells[1] = 9;
  });
  expect(differences).toEqual([
    { path: 'players.length', a: 3, b: 2 },
    { path: 'carried', a: null, b: createBody() },
    { path: 'cells[1]', a: 2, b: 9 },
  ]);
});

test('a save that contradicts itself, and so does not load, is still compared', () => {
  const differences = diffAfter(game, (state) => {
    state.players[0].body.health = 101;
  });
  expect(differences).toEqual([{ path: 'players[0].body.health', a: 100, b: 101 }]);
});

test('states with maps and circles are compared through a load alone', () => {
  function load([score]) {
    const state = { scores: new Map([['ana', score]]) };
    return Object.assign(state, { self: state });
  }
  expect(diffSaves({ load }, Uint8Array.of(1), Uint8Array.of(2))).toEqual([
    { path: 'scores[0][1]', a: 1, b: 2 },
  ]);
});

test("another format's bytes are refused", () => {
  const bytes = body.save(createBody());
  expect(() => diffSaves(game, bytes, bytes)).toThrow(
    expect.objectContaining({ code: 'bad-magic' }),
  );
});
