import { arenaSession, saveArena } from '@hillock/arena';
import { createRandom } from '@hillock/core';
import { stepSyncTest } from '@hillock/core/rollback';
import { createNetwork, eventsOwed } from '@hillock/test-kit/network';
import { describe, expect, test } from 'vitest';
import { randomInput, run, SCALE, started } from './play';

const ROUGH = { delay: [0, 0, 30, 0], jitter: 20, loss: 0.1, repeats: 0.1 };
const SEATS = [0, 1, 2, 3];
/** Ticks between those that are played twice. */
const STRIDE = SCALE > 1 ? 1 : 11;

const MODES = [
  {
    mode: 'hill',
    rules: {
      health: 20,
      respawnTime: 1,
      hill: { winningScore: 99, timeLimit: 7, pointTime: 0.2, moveEvery: 5, contest: 'shared' },
    },
    story: ['hit', 'died', 'respawned', 'scored', 'moved', 'game-over', 'started'],
  },
  {
    mode: 'defuse',
    rules: { health: 10, match: { buyTime: 0.5, roundTime: 7, bombTime: 2, postRoundTime: 0.5 } },
    story: ['hit', 'died', 'bought', 'round-won', 'round-started'],
  },
];

/** A person who cannot be predicted for one second in five, and lets a bot play for the rest. */
function personInput(seat, random, { tick }) {
  return (tick + seat * 5) % 300 < 60 ? randomInput(random) : { bot: true };
}

const typesOf = (events) => [...new Set(events.map((event) => event.type))];

describe.each(MODES)('$mode', ({ mode, rules, story }) => {
  const createGame = (seed) =>
    arenaSession(started({ mode, rules, seed, players: SEATS.length, bots: 2, enemies: 1 })).game;

  test('on a rough network, every client ends on the authority’s bytes and events', () => {
    const session = () => ({ game: createGame(1), players: SEATS.length, idleInput: {} });
    const network = createNetwork({ session, inputFor: personInput, ...ROUGH });
    network.join(0);
    network.run(10);
    network.join(2);
    network.run(600);
    network.settle();

    const { authority, peers } = network;
    for (const peer of peers) {
      expect(peer.client.confirmedTick).toBe(authority.tick);
      expect(saveArena(peer.client.confirmedState)).toEqual(saveArena(authority.state));
      expect(peer.confirmed).toEqual(eventsOwed(network, peer));
      expect(typesOf(peer.confirmed.map(({ event }) => event))).toEqual(
        expect.arrayContaining(story),
      );
      // Some guesses proved wrong, so the client did roll back.
      expect(peer.predicted.slice(0, peer.confirmed.length)).not.toEqual(peer.confirmed);
    }
    // A save would hide a desync, so none may be loaded but to join.
    expect(peers.map(({ news }) => news)).toMatchObject([[{ tick: 1 }], [{ tick: 11 }]]);
  });

  test('fuzz: a save holds all that the next tick reads', () => {
    const game = createGame(2);
    const random = createRandom(2);
    const seen = [];
    for (let tick = 0; tick < 610; tick++) {
      const inputs = SEATS.map((seat) => personInput(seat, random, game.state));
      if (tick % STRIDE !== 0) {
        seen.push(...run(game.state, 1, inputs));
        continue;
      }
      const { events, ...verdict } = stepSyncTest(game, inputs);
      expect(verdict, `tick ${tick}`).toEqual({ ok: true });
      seen.push(...events);
    }
    expect(typesOf(seen)).toEqual(expect.arrayContaining(story));
  });
});
