import assert from 'node:assert/strict';
import { createRandom } from '@hillock/core';
import { drainEvents, loadMatch, saveMatch, stepMatch } from '@hillock/rounds';
import { expect, test } from 'vitest';
import { randomCommand, randomMatch, run } from './random-play';

const SEEDS = 24;
const MAX_COMMANDS = 2500;

/** Plays seeded matches to their ends. `watch(seed)` gives what is called after each command. */
function playMatches(watch) {
  for (let seed = 0; seed < SEEDS; seed++) {
    const match = randomMatch(seed);
    const random = createRandom(seed);
    const afterCommand = watch(seed);
    drainEvents(match);
    for (let i = 0; i < MAX_COMMANDS && match.phase !== 'finished'; i++) {
      const command = randomCommand(match, random);
      const result = run(match, command);
      afterCommand({ match, command, result, events: drainEvents(match) });
    }
  }
}

test('random play reaches every event, every way to win and every common refusal', () => {
  const seen = new Set();
  playMatches(() => ({ result, events }) => {
    if (result?.ok === false) seen.add(result.reason);
    for (const { type, reason } of events) seen.add(type === 'round-won' ? reason : type);
  });
  const expected = `elimination time explosion defused round-started round-live sides-swapped
    overtime-started match-won bought refunded damaged killed bomb-dropped bomb-picked-up
    plant-started defuse-started action-cancelled planted exploded player-joined player-left
    player-disconnected player-reconnected paused resumed unknown-player unknown-item wrong-phase
    dead wrong-side already-owned insufficient-funds bomb-unavailable out-of-range busy`;
  expect(expected.split(/\s+/).filter((word) => !seen.has(word))).toEqual([]);
});

test('money stays within 0 and the cap, and health and armor within theirs', () => {
  playMatches(() => ({ match: { players, rules } }) => {
    for (const { money, health, armor, alive } of players) {
      assert(Number.isInteger(money) && money >= 0 && money <= rules.maxMoney);
      assert(health >= 0 && health <= 100 && alive === health > 0);
      assert(Number.isInteger(armor) && armor >= 0 && armor <= 100);
    }
  });
});

test('there is exactly one bomb, and the events account for every move of it', () => {
  const MOVES = {
    'bomb-dropped': ['carried', 'dropped'],
    'bomb-picked-up': ['dropped', 'carried'],
    planted: ['carried', 'planted'],
    defused: ['planted', 'defused'],
    exploded: ['planted', 'exploded'],
  };
  playMatches(() => {
    let state = 'carried';
    return ({ match: { players, bomb }, events }) => {
      for (const { type } of events) {
        if (type === 'round-started') state = undefined;
        if (!MOVES[type]) continue;
        assert.equal(state ?? MOVES[type][0], MOVES[type][0]);
        state = MOVES[type][1];
      }
      state ??= players.some((p) => p.alive && p.side === 'attack') ? 'carried' : 'dropped';
      assert.equal(bomb.state, state);
      const carriers = players.filter(({ id }) => id === bomb.carrier);
      assert.equal(carriers.length, state === 'carried' ? 1 : 0);
      for (const { alive, side, position } of carriers) {
        assert.deepEqual([alive, side, position], [true, 'attack', bomb.position]);
      }
    };
  });
});

test('every round has one winner, and the score counts them', () => {
  playMatches(() => {
    const winners = [];
    return ({ match, events }) => {
      for (const { type, round, team } of events) {
        if (type === 'round-started') assert.equal(round, winners.length + 1);
        if (type === 'round-won') assert.equal(round, winners.push(team));
      }
      const wins = [0, 1].map((team) => winners.filter((winner) => winner === team).length);
      assert.deepEqual(match.score, wins);
      assert.deepEqual(
        match.history.map(({ team }) => team),
        winners,
      );
    };
  });
});

test('a refused command leaves the saved bytes identical, and queues nothing', () => {
  playMatches((seed) => {
    let before = saveMatch(randomMatch(seed));
    return ({ match, result, events }) => {
      const bytes = saveMatch(match);
      if (result?.ok === false) assert.deepEqual([bytes, events], [before, []]);
      before = bytes;
    };
  });
});

test('one long step equals many short ones', () => {
  playMatches((seed) => {
    const twin = randomMatch(seed);
    drainEvents(twin);
    return ({ match, command, events }) => {
      if (command[0] !== 'stepMatch') run(twin, command);
      else for (let i = Math.round(command[1] * 30); i > 0; i--) stepMatch(twin, 1 / 30);
      assert.deepEqual([saveMatch(twin), drainEvents(twin)], [saveMatch(match), events]);
    };
  });
});

test('a match loaded at any moment shows the same and carries on identically', () => {
  playMatches((seed) => {
    let twin = loadMatch(saveMatch(randomMatch(seed)));
    let spare = randomMatch(seed + 1);
    return ({ match, command, result, events }) => {
      assert.deepEqual([run(twin, command), drainEvents(twin)], [result, events]);
      [twin, spare] = [loadMatch(saveMatch(twin), spare), twin];
      assert.equal(publicState(twin), publicState(match));
    };
  });
});

function publicState({ internal, events, rules, players, ...fields }) {
  return JSON.stringify([fields, players.map(({ internal, ...player }) => player)]);
}
