import { checksum, createRandom, defineFormat } from '@hillock/core';
import {
  competitiveRules,
  getPlayer,
  hasPlayer,
  joinMatch,
  leaveMatch,
  loadMatch,
  matchFormat,
  saveMatch,
  startDefuse,
  stepMatch,
} from '@hillock/rounds';
import { fuzz } from '@hillock/test-kit/fuzz';
import { describeSaveContract } from '@hillock/test-kit/save-contract';
import { expect, test } from 'vitest';
import { randomCommand, randomMatch, run } from './random-play';
import { buying, planted } from './scenes';

const play = (match, random) => run(match, randomCommand(match, random));

describeSaveContract({
  name: 'match',
  tag: 'MTCH',
  create: randomMatch,
  step: play,
  save: saveMatch,
  load: loadMatch,
  held: (match) => [match.rules, match.players, match.score, match.bomb, match.bomb.position],
  fixtures: new URL('./fixtures/', import.meta.url),
});

test('fuzz: a damaged save of a defuse is refused, or plays on for rounds', () => {
  const match = planted({ shop: {}, weapons: {} });
  startDefuse(match, 'd1');
  const counts = fuzz({
    samples: [saveMatch(match)],
    runs: 3000,
    read: loadMatch,
    use(loaded) {
      for (const dt of [0, 10, 3, 300]) {
        stepMatch(loaded, dt);
        loadMatch(saveMatch(loaded), loaded);
      }
    },
  });
  expect(counts.read).toBeGreaterThan(0);
});

test('a rollback keeps the players that the host holds, and undoes joins and leaves', () => {
  const match = buying();
  const held = getPlayer(match, 'd2');
  const bytes = saveMatch(match);
  leaveMatch(match, 'a1');
  joinMatch(match, { id: 'new', team: 0 });
  stepMatch(match, 200);
  loadMatch(bytes, match);
  expect(getPlayer(match, 'd2')).toBe(held);
  expect(held.money).toBe(800);
  expect([hasPlayer(match, 'a1'), hasPlayer(match, 'new')]).toEqual([true, false]);
});

test('the rules travel with the save', () => {
  const match = buying(competitiveRules);
  expect(loadMatch(saveMatch(match), buying()).rules).toEqual(match.rules);
});

test('an outer format sees the roster before anything is restored', () => {
  const game = defineFormat({
    tag: 'GAME',
    version: 1,
    fields: { match: matchFormat },
    check: ({ match: { saved } }) => `${saved.players} players, first ${saved.roster[0].id}`,
  });
  expect(() => game.load(game.save({ match: buying() }))).toThrow('4 players, first a1');
});

test('a long run gives the pinned bytes', () => {
  const [match, random] = [randomMatch(2), createRandom('pinned')];
  for (let i = 0; i < 1500; i++) play(match, random);
  expect(checksum(saveMatch(match))).toMatchInlineSnapshot(`2097241134`);
});
