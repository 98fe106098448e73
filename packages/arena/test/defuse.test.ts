import { arenaCommands, getUseAction, listOffers } from '@hillock/arena';
import { applyDamage, competitiveRules } from '@hillock/rounds';
import { describe, expect, test } from 'vitest';
import { aimAt, goTo, ofType, playOut, run, runUntil, started } from './play';

const SITE = [12, 0, 10];

const match = (players, rules) => started({ players, mode: 'defuse', rules });
const commandFor = (arena, item) =>
  listOffers(arena, 0).find((offer) => offer.item === item).command;

function live(players, rules) {
  const arena = match(players, { ...rules, match: { buyTime: 0.1 } });
  runUntil(arena, () => arena.match.phase === 'live');
  return arena;
}

function planted(players = 2) {
  const arena = live(players);
  goTo(arena, 0, [12, 0, -15]);
  goTo(arena, 0, SITE);
  runUntil(arena, () => arena.match.phase === 'planted', [{ use: true }]);
  return arena;
}

/** Player 0 shoots `victim` from close by until `isDone`. */
function gunDown(arena, victim, isDone = () => !arena.players[victim].alive) {
  const [x, , z] = arena.players[0].body.position;
  arena.players[victim].body.position = [x, 0, z + 3];
  return runUntil(arena, isDone, () => [
    { ...aimAt(arena.players[0], arena.players[victim].body.position), shoot: true },
  ]);
}

test('seats take turns between the teams unless told, and start on opposite sides', () => {
  expect(match(4).players.map(({ team }) => team)).toEqual([0, 1, 0, 1]);
  const arena = match(3, { teams: [1, 0, 0] });
  expect(arena.players.map(({ body }) => body.position[2])).toEqual([17, -17, -17]);
  expect(arena).toMatchObject({ hill: null, powerUps: null, match: { bomb: { carrier: '1' } } });
  expect(arena.sites.map(({ center }) => center)).toEqual([
    [-10, 0, 10],
    [10, 0, 10],
  ]);
});

test("a map's own sites come before those of the rules, and a renderer sees one set", () => {
  const sites = [{ center: [0, 0, 5], radius: 2 }];
  for (const options of [
    { map: { sites }, rules: { match: competitiveRules } },
    { rules: { match: { sites } } },
  ]) {
    const arena = started({ players: 2, mode: 'defuse', ...options });
    expect([arena.sites, arena.map.sites, arena.match.rules.sites]).toEqual([sites, sites, sites]);
  }
});

test('in the buy phase players look and shop, but neither move nor shoot', () => {
  const arena = match(2);
  const [player] = arena.players;
  const start = [...player.body.position];
  expect(run(arena, 30, [{ moveZ: -1, jump: true, shoot: true, pitchDelta: 0.01 }])).toEqual([]);
  expect([player.body.position, player.pitch]).toEqual([start, expect.closeTo(0.3)]);
  expect(listOffers(arena, 0).map(({ item, refusal }) => [item, refusal])).toEqual([
    ['pistol', null],
    ['rifle', 'insufficient-funds'],
    ['sniper', 'insufficient-funds'],
    ['armor', null],
    ['kit', 'wrong-side'],
  ]);

  const command = commandFor(arena, 'pistol');
  expect(run(arena, 2, [{ command }])).toMatchObject([
    { type: 'bought', player: '0', item: 'pistol' },
    { type: 'refused', player: 0, command, reason: 'already-owned' },
  ]);
  expect([player.weapon, arena.match.players[0].money]).toEqual(['pistol', 600]);
  run(arena, 1, [{ command: listOffers(arena, 0)[0].refundCommand }]);
  expect([player.weapon, arena.match.players[0].money]).toEqual(['blaster', 800]);
});

test('commands pick among the weapons owned, and any other number is refused', () => {
  const arena = match(2, { match: { startMoney: 4000 } });
  const after = (command) =>
    ofType(run(arena, 1, [{ command }]), 'refused')[0]?.reason ?? arena.players[0].weapon;
  const { nextWeapon, weapon, buy } = arenaCommands;
  const commands = [buy, buy + 1, nextWeapon, nextWeapon, weapon + 2, weapon + 3, buy + 5, 3, 255];
  expect(commands.map(after)).toEqual([
    ...['pistol', 'rifle', 'blaster', 'pistol', 'rifle'],
    ...['unknown-item', 'unknown-item', 'unknown-command', 'unknown-command'],
  ]);
});

test('a bought weapon shoots by its own rules, and armor takes half', () => {
  const arena = match(2, { weapons: { pistol: { damage: 30, speed: 50 } } });
  run(arena, 1, [
    { command: commandFor(arena, 'pistol') },
    { command: commandFor(arena, 'armor') },
  ]);
  runUntil(arena, () => arena.match.phase === 'live');
  const events = gunDown(arena, 1, () => arena.players[1].health < 100);
  expect(events).toMatchObject([
    { type: 'fired', weapon: 'pistol' },
    { type: 'hit', damage: 15 },
    { type: 'damaged', armorDamage: 15 },
  ]);
  expect([arena.players[1].health, arena.match.players[1].health]).toEqual([85, 85]);
});

test('a seat with twice the health takes twice the hits', () => {
  const arena = live(2, { gun: { knockback: 0 }, players: [null, { health: 200 }] });
  expect(ofType(gunDown(arena, 1), 'hit')).toHaveLength(20);
});

test('damage that the host deals through the match shows on the next tick', () => {
  const arena = live(4);
  applyDamage(arena.match, { attacker: null, victim: '0', amount: 30 });
  applyDamage(arena.match, { attacker: null, victim: '1', amount: 100 });
  expect(ofType(run(arena, 1), 'died')).toMatchObject([{ player: 1 }]);
  expect(arena.players.map(({ health }) => health)).toEqual([70, 0, 100, 100]);
});

test('an elimination wins the round, and the dead return with the next', () => {
  const arena = live(2, { gun: { knockback: 0 } });
  expect(
    gunDown(arena, 1)
      .filter(({ type }) => type !== 'paid')
      .slice(-4),
  ).toMatchObject([
    { type: 'died', player: 1, killer: 0 },
    { type: 'damaged' },
    { type: 'killed', victim: '1' },
    { type: 'round-won', team: 0, reason: 'elimination' },
  ]);
  runUntil(arena, () => arena.match.round === 2);
  expect(arena.players[1]).toMatchObject({
    alive: true,
    health: 100,
    body: { position: [-1.5, 0, 17] },
  });
});

test('holding use plants at a site, even at a run, and letting go breaks off', () => {
  const arena = live(2);
  expect(getUseAction(arena, 0)).toBeNull();
  arena.players[0].body.position = [12, 0, 2];
  runUntil(arena, () => getUseAction(arena, 0) === 'plant', [{ moveZ: -1 }]);
  const RUN_AND_USE = [{ moveZ: -1, use: true, jump: true }];
  expect(run(arena, 60, RUN_AND_USE)).toMatchObject([{ type: 'plant-started', site: 1 }]);
  expect(run(arena, 1)).toMatchObject([{ type: 'action-cancelled' }]);
  run(arena, arena.match.rules.plantTime * 60, RUN_AND_USE);
  expect(arena.match.phase).toBe('planted');
});

test('a planted bomb explodes, or is defused', () => {
  const reasonOf = (arena, inputs) =>
    ofType(
      runUntil(arena, () => arena.match.phase === 'post-round', inputs),
      'round-won',
    )[0].reason;
  expect(reasonOf(planted(), [])).toBe('explosion');

  const arena = planted();
  expect(getUseAction(arena, 1)).toBeNull();
  goTo(arena, 1, [12, 0, 12]);
  expect([getUseAction(arena, 0), getUseAction(arena, 1)]).toEqual([null, 'defuse']);
  expect(reasonOf(arena, [null, { use: true }])).toBe('defused');
});

test('a bomb dropped in the air lands on the ground, where a team-mate picks it up', () => {
  const arena = live(3);
  run(arena, 30, [{ jump: true }]);
  run(arena, 1, [{ command: arenaCommands.dropBomb }]);
  expect(arena.match.bomb).toMatchObject({
    state: 'dropped',
    position: [-1.5, expect.closeTo(0), -17],
  });
  goTo(arena, 2, [-0.3, 0, -17]);
  expect(getUseAction(arena, 2)).toBe('pick-up');
  run(arena, 1, [null, null, { use: true }]);
  expect(arena.match.bomb.carrier).toBe('2');
});

test('by default, nine rounds are over within ten minutes', () => {
  const { buyTime, roundTime, bombTime, postRoundTime } = match(2).match.rules;
  expect(9 * (buyTime + roundTime + bombTime + postRoundTime)).toBeLessThan(600);
});

test('an idle match swaps sides and ends after nine rounds, then starts afresh', () => {
  const arena = match(2, { match: { buyTime: 0.1, roundTime: 0.1, postRoundTime: 0.1 } });
  const events = playOut(arena);
  expect(ofType(events, 'sides-swapped')).toHaveLength(1);
  expect(events.slice(-2)).toMatchObject([{ type: 'match-won' }, { type: 'game-over', winner: 0 }]);
  expect(arena.match.score).toEqual([5, 4]);

  expect(run(arena, 1, [{ jump: true }])).toMatchObject([
    { type: 'started' },
    { type: 'round-started', round: 1 },
  ]);
  expect(arena).toMatchObject({ winner: null, match: { score: [0, 0] } });
});

describe('in a match of bots', () => {
  const QUICK = { buyTime: 1, postRoundTime: 0.1, roundsToWin: 1 };
  // So slow a shot has next to no range, and no bot stops to fight.
  const UNARMED = { gun: { speed: 1, damage: 0, knockback: 0 } };

  /** Plays it out, and checks as it goes that events account for all the money. */
  function playBots(rules, matchRules) {
    const all = { ...rules, match: { ...QUICK, ...matchRules } };
    const arena = started({ players: 0, bots: 4, mode: 'defuse', rules: all });
    const purses = () => arena.match.players.map(({ money }) => money);
    const money = purses();
    const events = [];
    while (arena.phase === 'playing') {
      for (const event of run(arena, 60)) {
        if (event.type === 'bought') money[event.player] -= event.price;
        if (event.type === 'paid') money[event.player] += event.amount;
        events.push(event);
      }
      expect(money).toEqual(purses());
    }
    expect(ofType(events, 'refused')).toEqual([]);
    return events;
  }
  const valuesOf = (events, type, key) => ofType(events, type).map((event) => event[key]);

  test('they buy all that the shop has, and are paid for kills, wins and losses', () => {
    const rich = { roundsToWin: 3, startMoney: 6000, maxMoney: 8000, buyTime: 2 };
    const events = playBots({ health: 30 }, rich);
    expect(new Set(valuesOf(events, 'bought', 'item'))).toEqual(
      new Set(['pistol', 'rifle', 'sniper', 'armor', 'kit']),
    );
    expect(valuesOf(events, 'paid', 'reason')).toEqual(
      expect.arrayContaining(['kill', 'win', 'loss', 'new-half']),
    );
    expect(valuesOf(events, 'round-won', 'reason')).toContain('elimination');
  });

  test.each([
    ['a short fuse explodes', 3, 'explosion', ['plant']],
    ['a long one is defused', 20, 'defused', ['plant', 'defuse']],
  ])('they plant, and %s', (_, bombTime, reason, rewards) => {
    const events = playBots(UNARMED, { shop: {}, bombTime, defuseReward: 250, blastRadius: 0 });
    expect(valuesOf(events, 'round-won', 'reason')).toEqual([reason]);
    expect(valuesOf(events, 'paid', 'reason')).toEqual(expect.arrayContaining(rewards));
  });
});

test('a bot fetches a bomb that was dropped', () => {
  const arena = started({ players: 2, bots: 1, mode: 'defuse' });
  runUntil(arena, () => arena.match.phase === 'live');
  arena.players[0].body.position = [15, 0, -15];
  run(arena, 1, [{ command: arenaCommands.dropBomb }]);
  runUntil(arena, () => arena.match.bomb.state === 'carried', [], 10);
  expect(arena.match.bomb.carrier).toBe('2');
});

test('bots play by the competitive rules and their shop', () => {
  const rules = { match: { ...competitiveRules, startMoney: 5000 } };
  const events = run(started({ players: 0, bots: 4, mode: 'defuse', rules }), 120);
  expect(ofType(events, 'bought').some(({ item }) => ['ak47', 'm4a4', 'awp'].includes(item))).toBe(
    true,
  );
});

test('the explosion kills beside the bomb, hurts farther off, and spares the far away', () => {
  const arena = planted(3);
  const [x, , z] = arena.match.bomb.position;
  arena.players[2].body.position = [x - 9.6, 0, z];
  arena.players[1].body.position = [x - 13, 0, z];
  const events = runUntil(arena, () => arena.match.phase === 'post-round');
  expect(ofType(events, 'died')).toMatchObject([{ player: 0, killer: null, cause: 'blast' }]);
  // 250 at the bomb, and nothing from 12 m.
  expect(arena.players.map(({ health }) => health)).toEqual([0, 100, expect.closeTo(50, -0.5)]);
});

test('an offer says what the item does', () => {
  const [pistol, , , armor] = listOffers(match(2), 0);
  expect(pistol).toMatchObject({ gives: 'weapon', weapon: { damage: 14, interval: 0.4 } });
  expect(armor).toMatchObject({ gives: 'armor', weapon: null });
});
