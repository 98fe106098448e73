import { readFileSync } from 'node:fs';
import {
  applyDamage,
  applyHit,
  basicRules,
  buy,
  cancelAction,
  competitiveRules,
  createMatch,
  dropBomb,
  getPlayer,
  hasPlayer,
  joinMatch,
  leaveMatch,
  loadMatch,
  pickUpBomb,
  reconnectPlayer,
  refund,
  saveMatch,
  setPosition,
  startDefuse,
  startPlant,
  stepMatch,
} from '@hillock/rounds';
import { describe, expect, test } from 'vitest';
import { buying, endPhase, expectRefusal, live, OK } from './scenes';

const AWKWARD = ['__proto__', 'constructor', 'toString', '', '0', '\ud800', 'x'.repeat(5000)];
const HIT = { attacker: 'a1', victim: 'd1', weapon: 'rifle', zone: 'head' };

describe("a client's word", () => {
  test.each([...AWKWARD, null, 7, ['a1'], ['pistol']].map((word) => [word]))(
    'case %#: is refused as an id or an item that does not exist',
    (word) => {
      const match = buying();
      const commands = [buy, refund, startPlant, startDefuse, pickUpBomb, dropBomb, cancelAction];
      for (const command of [...commands, leaveMatch, reconnectPlayer]) {
        expectRefusal(match, 'unknown-player', command, word, 'pistol');
      }
      expectRefusal(match, 'unknown-player', setPosition, word, [0, 0, 0]);
      expectRefusal(match, 'unknown-item', buy, 'a1', word);
      expectRefusal(match, 'unknown-item', refund, 'a1', word);
      expectRefusal(match, 'unknown-item', applyHit, { ...HIT, weapon: word });
      expect(hasPlayer(match, word)).toBe(false);
    },
  );

  test.each(AWKWARD)('case %#: works as an id, an item and a weapon, through a save', (word) => {
    const match = loadMatch(
      saveMatch(
        createMatch({
          players: [word, 'other'].map((id, team) => ({ id, team })),
          rules: {
            shop: { [word]: { price: 1 } },
            weapons: { [word]: { damage: 100, penetration: 1, killReward: 2 } },
          },
        }),
      ),
    );
    expect([buy(match, word, word), dropBomb(match, word)]).toEqual([OK, OK]);
    applyHit(endPhase(match), { attacker: word, victim: 'other', weapon: word, zone: 'chest' });
    const player = getPlayer(loadMatch(saveMatch(match)), word);
    expect(player).toMatchObject({ weapons: [word], kills: 1, money: 800 - 1 + 2 + 3250 });
  });
});

describe('createMatch names the field', () => {
  const on = (team, id = `p${team}`) => ({ id, team });

  test.each([
    [undefined, 'players'],
    [[on(0)], 'players.length'],
    [Array.from({ length: 65 }, (_, i) => on(i % 2, `${i}`)), 'players.length'],
    [[on(0), on(0, 'other')], 'players'],
    [[on(0, 'x'), on(1, 'x')], 'players[1].id'],
    [[on(0), on(2)], 'players[1].team'],
    [[on(0, 5), on(1)], 'players[0].id'],
    [[on(0), null], 'players[1]'],
  ])('of bad roster %#', (players, field) => {
    expect(() => createMatch({ players })).toThrow(`createMatch: ${field} `);
  });

  test.each([
    [{ roundTime: 0 }, 'roundTime'],
    [{ buyTime: -1 }, 'buyTime'],
    [{ startMoney: 16_001 }, 'startMoney'],
    [{ winReward: 0.5 }, 'winReward'],
    [{ roundsToWin: 0 }, 'roundsToWin'],
    [{ startLossCount: 5 }, 'startLossCount'],
    [{ overtime: { halfLength: 3 } }, 'overtime.roundsToWin'],
    [{ sites: Array(33).fill(basicRules.sites[0]) }, 'sites.length'],
    [{ sites: [{ center: [0, NaN, 0], radius: 1 }] }, 'sites[0].center[1]'],
    [{ shop: new Map() }, 'shop'],
    [{ shop: { bow: { price: -1 } } }, 'shop.bow.price'],
    [{ shop: { bow: { price: 1, side: 'defenders' } } }, 'shop.bow.side'],
    [{ shop: { bow: null } }, 'shop.bow'],
    [{ weapons: { bow: null } }, 'weapons.bow'],
    [{ weapons: { bow: { damage: 9, penetration: 77.5 } } }, 'weapons.bow.penetration'],
    [{ zoneScale: { head: 2 } }, 'zoneScale.chest'],
  ])('of bad rules %#', (rules, field) => {
    expect(() => buying(rules)).toThrow(`createMatch: rules.${field} `);
  });

  test.each([
    [{ roundtime: 60 }, 'roundTime'],
    [{ zoneScale: { ...basicRules.zoneScale, leg: 1 } }, 'legs'],
    [{ shop: { bow: { price: 1, team: 'attack' } } }, 'side'],
    [{ weapons: { bow: { damage: 1, penetration: 1, killreward: 5 } } }, 'killReward'],
  ])('that a slip in %j was meant to be', (rules, meant) => {
    expect(() => buying(rules)).toThrow(`"${meant}"`);
  });

  test.each(Object.keys(basicRules))('when %s is NaN', (key) => {
    expect(() => buying({ [key]: NaN })).toThrow(`createMatch: rules.${key} `);
  });
});

test.each([
  ['stepMatch: dt', (match) => stepMatch(match, NaN)],
  ['stepMatch: dt', (match) => stepMatch(match, -1)],
  ['setPosition: position[2]', (match) => setPosition(match, 'a1', [1, 1, Infinity])],
  ['applyDamage: amount', (match) => applyDamage(match, { ...HIT, amount: -5 })],
  ['applyDamage: amount', (match) => applyDamage(match, { ...HIT, amount: '5' })],
  ['applyHit: zone', (match) => applyHit(match, { ...HIT, zone: 'constructor' })],
  ['joinMatch: player.team', (match) => joinMatch(match, { id: 'x', team: '1' })],
  ['getPlayer: id', (match) => getPlayer(match, 'nobody')],
])('a mistake in %s throws before anything changes', (name, call) => {
  const match = live();
  expect(() => call(match)).toThrow(`${name} `);
  expect(saveMatch(match)).toEqual(saveMatch(live()));
});

describe('rules', () => {
  test('that are undefined keep their default', () => {
    expect(saveMatch(buying({ buyTime: undefined }))).toEqual(saveMatch(buying(basicRules)));
  });

  test("take one table of the host's as both shop and weapons, and leave out its own fields", () => {
    const table = { bow: { price: 1, damage: 9, penetration: 1, icon: 'bow.png' } };
    const { rules } = buying({ shop: table, weapons: table, mapName: undefined });
    expect(rules.shop).toEqual({ bow: { price: 1, gives: 'weapon', side: null } });
    expect(rules.weapons).toEqual({ bow: { damage: 9, penetration: 1, killReward: null } });
  });

  test('are plain data: a preset that has been through JSON plays the same', () => {
    const copy = JSON.parse(JSON.stringify(competitiveRules));
    expect(saveMatch(buying(copy))).toEqual(saveMatch(buying(competitiveRules)));
  });

  test('of a match can be handed back with its players, through JSON too', () => {
    const match = buying(competitiveRules);
    const { rules, players } = JSON.parse(JSON.stringify(match));
    expect(saveMatch(createMatch({ rules, players }))).toEqual(saveMatch(match));
  });

  test('are copied and frozen, and what was passed in is left alone', () => {
    const rules = { sites: [{ center: [1, 2, 3], radius: 1 }], shop: { bow: { price: 1 } } };
    const match = buying(rules);
    rules.sites[0].center[0] = rules.shop.bow.price = 9;
    expect(match.rules).toMatchObject({
      sites: [{ center: [1, 2, 3] }],
      shop: { bow: { price: 1 } },
    });
    const parts = [match.rules.shop.bow, basicRules.sites[0].center, competitiveRules.shop.awp];
    expect(parts.every(Object.isFrozen)).toBe(true);
  });
});

describe('the name of a weapon or an item', () => {
  const { shop, weapons } = competitiveRules;
  const hit = { damage: 30, penetration: 1 };
  const offer = { price: 1 };

  test.each([
    [{ weapons: { rifel: hit } }, 'rifel', 'rifle'],
    [{ weapons: { ...basicRules.weapons, rifel: hit } }, 'rifel', 'rifle'],
    [{ shop, weapons: { ...weapons, knfie: hit } }, 'knfie', 'knife'],
    [{ shop, weapons: { ...weapons, 'AK-47': hit } }, 'AK-47', 'ak47'],
    [{ shop: { crossbow: offer }, weapons: { crosbow: hit } }, 'crosbow', 'crossbow'],
    [{ shop: { ...basicRules.shop, snipr: offer } }, 'snipr', 'sniper'],
    [{ shop: { rifel: offer }, weapons: basicRules.weapons }, 'rifel', 'rifle'],
    [{ shop: { armour: offer } }, 'armour', 'armor'],
  ])('is refused as a slip, when nothing refers to it (case %#)', (rules, typed, meant) => {
    expect(() => buying(rules)).toThrow(new RegExp(`"${typed}".*"${meant}"`));
  });

  test.each([
    { shop, weapons: { ...weapons, ak74: hit, pistol2: hit, grenade: hit } },
    { shop: { ...shop, pistols: offer }, weapons: { ...weapons, pistols: hit } },
    { shop: { fireball: offer }, weapons: { fireball: hit, firewall: hit } },
    { shop: { Rifle: offer, medkit: offer } },
    { shop: { armour: { ...offer, gives: 'armor' }, armory: { ...offer, gives: 'weapon' } } },
  ])("may be a game's own (case %#)", (rules) => {
    expect(buying(rules).rules).toMatchObject(rules);
  });

  test('is not checked in a stored match', () => {
    const bytes = readFileSync(new URL('fixtures/misspelt-weapon.bin', import.meta.url));
    expect(Object.keys(loadMatch(bytes).rules.weapons)).toEqual(['rifle', 'rifel']);
  });
});
