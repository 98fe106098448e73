import { createReplay, loadReplay, saveReplay, seekReplay } from '@hillock/core/rollback';
import { createNetwork } from '@hillock/test-kit/network';
import { describe, expect, test } from 'vitest';
import { createHand, pondFormat, pondSession, stepPond, tickSaves } from './pond-game';

function flipLowestBit(vector) {
  const bits = new BigUint64Array(Float64Array.of(vector[0]).buffer);
  bits[0] ^= 1n;
  vector[0] = new Float64Array(bits.buffer)[0];
}

const faultyStep = (isDue) => (state, inputs) => {
  stepPond(state, inputs);
  if (isDue(state.tick)) flipLowestBit(state.players[1].body.velocity);
};

function play({ overrides, clientStep = stepPond, ...conditions }) {
  const hand = createHand(1);
  const session = () => pondSession(overrides);
  const network = createNetwork({ session, inputFor: hand, delay: 80, ...conditions });
  const replay = createReplay(session());
  const peer = network.join(1, { ...pondSession({ ...overrides, step: clientStep }), replay });
  return { network, peer, replay };
}

function expectMended({ network, peer }) {
  network.settle();
  expect(pondFormat.save(peer.client.confirmedState)).toEqual(
    pondFormat.save(network.authority.state),
  );
}

describe.each([
  ['a game with only save and load', { overrides: {} }],
  ['a game that names its format', { overrides: { format: pondFormat } }],
  ['a game with saveTick', { overrides: tickSaves }],
  ['a reliable transport', { authority: { reliable: true } }],
  ['a quarter of the messages lost', { jitter: 40, loss: 0.25 }],
])('one wrong bit, with %s', (_, conditions) => {
  test('in a client’s step, is reported with its tick and field, and no tick is skipped', () => {
    const game = play({ ...conditions, clientStep: faultyStep((tick) => tick === 107) });
    game.network.run(400);
    expectMended(game);
    expect(game.peer.news.slice(1)).toMatchObject([
      {
        type: 'desync',
        tick: 107,
        lastAgreedTick: 106,
        differences: [{ path: 'players[1].body.velocity[0]' }],
      },
      { type: 'loaded', from: 107, tick: 107 },
    ]);
  });

  test('written into the authority between steps, is too, and the replay keeps both sides of it', () => {
    const game = play(conditions);
    const { authority } = game.network;
    const saves = [];
    while (authority.tick < 400) {
      saves[authority.tick] = pondFormat.save(authority.state);
      if (authority.tick === 106) authority.state.players[0].dashes ^= 1;
      game.network.run(1);
    }
    expectMended(game);
    expect(game.peer.news[1]).toMatchObject({
      tick: 107,
      differences: [{ path: 'players[0].dashes', a: 0, b: 1 }],
    });

    const opened = loadReplay(saveReplay(game.replay), pondSession(conditions.overrides));
    expect([opened.lastTick, opened.disagreesAt]).toEqual([400, null]);
    for (const replay of [game.replay, opened]) {
      for (const tick of [399, 100, 106, 107, 108]) {
        expect(pondFormat.save(seekReplay(replay, tick))).toEqual(saves[tick]);
      }
    }
  });
});

describe('with a checksum every 30 ticks', () => {
  const authority = { checksumEvery: 30 };

  test.each([
    [20, {}],
    [107, {}],
    [107, tickSaves],
    [120, {}],
    [121, {}],
  ])('a client’s wrong bit at tick %i is still placed exactly', (at, overrides) => {
    let isArmed = true;
    const clientStep = (state, inputs) => {
      stepPond(state, inputs);
      // Once only, so that a healthy game must be able to play the replay.
      if (state === game.peer.client.confirmedState && state.tick === at && isArmed) {
        state.players[0].dashes ^= 4;
        isArmed = false;
      }
    };
    const game = play({ authority, overrides, clientStep });
    game.network.run(300);
    expectMended(game);
    expect(game.peer.news[1]).toMatchObject({
      tick: at,
      lastAgreedTick: at - 1,
      differences: [{ path: 'players[0].dashes' }],
    });
    const opened = loadReplay(saveReplay(game.replay), pondSession(overrides));
    expect([opened.disagreesAt, seekReplay(opened, at - 1).tick]).toEqual([null, at - 1]);
  });

  test('a change to the authority from outside its step is placed between two checksums', () => {
    const game = play({ authority });
    game.network.run(106);
    game.network.authority.state.players[0].dashes++;
    game.network.run(200);
    expectMended(game);
    expect(game.peer.news[1]).toMatchObject({
      tick: 120,
      lastAgreedTick: 90,
      differences: [{ path: 'players[0].dashes' }],
    });
  });
});

test('a client that goes wrong on every tick does not fall behind', () => {
  const { network, peer } = play({ clientStep: faultyStep(() => true) });
  network.run(1200);
  expect(network.authority.tick - peer.client.confirmedTick).toBeLessThan(90);
});

test('a fault found long after still has its tick, and the replay holds the gap', () => {
  const game = play({ clientStep: faultyStep((tick) => tick === 107) });
  game.network.run(100);
  game.peer.stalled = true;
  game.network.run(600);
  game.peer.stalled = false;
  game.network.run(200);
  expectMended(game);
  expect(game.peer.news[1]).toMatchObject({ type: 'desync', tick: 107, differences: [] });
  const opened = loadReplay(saveReplay(game.replay), pondSession());
  expect([50, 400, 899].map((tick) => seekReplay(opened, tick).tick)).toEqual([50, 107, 899]);
});
