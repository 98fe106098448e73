import { arenaSession, saveArena } from '@hillock/arena';
import { createRandom } from '@hillock/core';
import { stepSyncTest } from '@hillock/core/rollback';
import { createNetwork, eventsOwed } from '@hillock/test-kit/network';
import { describe, expect, test } from 'vitest';
import { randomInput, started } from './play';

const ROUGH = { delay: [0, 40, 120, 250], jitter: 40, loss: 0.1, repeats: 0.1 };
const SEATS = [0, 1, 2, 3];

const MODES = [
  {
    mode: 'hill',
    rules: {
      health: 20,
      respawnTime: 1,
      hill: { winningScore: 99, timeLimit: 6, pointTime: 0.2, moveEvery: 5, contest: 'shared' },
    },
    story: ['hit', 'died', 'respawned', 'scored', 'moved', 'game-over', 'started'],
  },
  {
    mode: 'defuse',
    rules: { health: 30, match: { buyTime: 1, roundTime: 10, bombTime: 3, postRoundTime: 0.5 } },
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
    const network = createNetwork({
      session,
      inputFor: personInput,
      authority: { historySeconds: 0 },
      ...ROUGH,
    });
    const [, brief, long] = [0, 3, 2].map((seat) => network.join(seat));
    network.run(200);
    brief.stalled = long.stalled = true;
    network.run(120);
    brief.stalled = false;
    network.run(200);
    long.stalled = false;
    const late = network.join(1);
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
    // A save would hide a desync, so none may be loaded but to join and after the long stall.
    const news = peers.map((peer) => peer.news.map(({ type }) => type).join(' '));
    expect(news).toEqual(['loaded', 'loaded', 'loaded loaded', 'loaded']);
    expect(late.news[0].tick).toBeGreaterThanOrEqual(520);
  });

  test('a save holds all that the next tick reads', () => {
    const game = createGame(2);
    const random = createRandom(2);
    const seen = [];
    for (let tick = 0; tick < 900; tick++) {
      const inputs = SEATS.map((seat) => personInput(seat, random, game.state));
      const { events, ...verdict } = stepSyncTest(game, inputs);
      expect(verdict, `tick ${tick}`).toEqual({ ok: true });
      seen.push(...events);
    }
    expect(typesOf(seen)).toEqual(expect.arrayContaining(story));
  });
});
