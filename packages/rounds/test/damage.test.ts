import { applyDamage, applyHit, buy, competitiveRules, getPlayer } from '@hillock/rounds';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buying, endPhase, eventsOf, expectRefusal, kill, live } from './scenes';

function wearing(item, rules = {}) {
  const match = buying({ ...competitiveRules, startMoney: 1000, ...rules });
  if (item) buy(match, 'd1', item);
  return endPhase(match);
}
const shoot = (match, weapon, zone) =>
  applyHit(match, { attacker: 'a1', victim: 'd1', weapon, zone });
const hurt = (match, amount, attacker = 'a1') =>
  applyDamage(match, { attacker, victim: 'd1', amount });

describe('plain damage', () => {
  test.each([
    [100, 41, 21, 80],
    [100, 1, 1, 100],
    [100, 2.5, 1.5, 99],
    [10, 60, 50, 0],
    [100, 0, 0, 100],
  ])('on %i armor, %d takes %d health and leaves %i armor', (maxArmor, amount, damage, armor) => {
    const match = wearing('armor', { maxArmor });
    expect(hurt(match, amount)).toMatchObject({ ok: true, damage, killed: false });
    expect(getPlayer(match, 'd1')).toMatchObject({ health: 100 - damage, armor });
  });

  test('is reported uncapped, while health stops at 0', () => {
    const match = wearing('armor');
    expect(hurt(match, 500)).toEqual({ ok: true, damage: 400, armorDamage: 100, killed: true });
    expect(getPlayer(match, 'd1')).toMatchObject({ health: 0, alive: false, deaths: 1 });
  });

  test('counts only in a fight between living opponents', () => {
    const refused = (match, reason, attacker, victim) =>
      expectRefusal(match, reason, applyDamage, { attacker, victim, amount: 1 });
    refused(buying(), 'unknown-player', 'a1', 'nobody');
    refused(buying(), 'unknown-player', undefined, 'd1');
    refused(buying(), 'wrong-phase', 'a1', 'a2');
    refused(endPhase(live()), 'wrong-phase', null, 'd1');
    const match = live();
    refused(match, 'wrong-side', 'a1', 'a2');
    refused(match, 'wrong-side', 'a1', 'a1');
    kill(match, 'a1');
    refused(match, 'dead', 'a1', 'd1');
    refused(match, 'dead', 'a2', 'a1');
  });
});

describe('a hit', () => {
  test.each([
    ['ak47', 'head', 'armor-helmet', 111, 16],
    ['ak47', 'chest', 'armor-helmet', 27, 4],
    ['ak47', 'stomach', 'armor-helmet', 34, 5],
    ['ak47', 'legs', 'armor-helmet', 27, 0],
    ['m4a4', 'head', 'armor-helmet', 92, 19],
    ['m4a4', 'head', 'armor', 132, 0],
    ['m4a4', 'stomach', null, 41, 0],
  ])('by %s to the %s through %s takes %i', (weapon, zone, item, damage, armorDamage) => {
    expect(shoot(wearing(item), weapon, zone)).toMatchObject({ damage, armorDamage });
  });

  test('on armor that runs out is stopped by only twice what was left', () => {
    const match = wearing('armor-helmet', { maxArmor: 5, maxHealth: 500 });
    expect(shoot(match, 'ak47', 'head')).toMatchObject({ damage: 134, armorDamage: 5 });
    expect(shoot(match, 'ak47', 'head')).toMatchObject({ damage: 144, armorDamage: 0 });
  });

  test('matches exact arithmetic for any weapon and armor', () => {
    const QUARTERS = { head: 16n, chest: 4n, stomach: 5n };
    const property = fc.property(
      fc.integer({ min: 0, max: 200 }),
      fc.integer({ min: 0, max: 200 }).map((n) => n * 5),
      fc.integer({ min: 1, max: 100 }),
      fc.constantFrom('head', 'chest', 'stomach'),
      (damage, thousandths, maxArmor, zone) => {
        const weapons = { gun: { damage, penetration: thousandths / 1000 } };
        // In units of 1/4000.
        const full = BigInt(damage) * QUARTERS[zone] * 1000n;
        const stoppable = (full / 1000n) * BigInt(1000 - thousandths);
        const limit = BigInt(maxArmor) * 8000n;
        const stopped = stoppable < limit ? stoppable : limit;
        expect(shoot(wearing('armor-helmet', { weapons, maxArmor }), 'gun', zone)).toMatchObject({
          damage: Number((full - stopped) / 4000n),
          armorDamage: Number(stopped / 8000n),
        });
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000, examples: [[100, 290, 100, 'chest']] });
  });

  test('by something with no damage entry is an unknown item, in any phase', () => {
    const hit = { attacker: 'a1', victim: 'd1', weapon: 'kit', zone: 'head' };
    expectRefusal(buying(competitiveRules), 'unknown-item', applyHit, hit);
  });
});

describe('the scoreboard', () => {
  test('gives the kill to the last blow, and an assist for 40 damage', () => {
    const match = live({}, ['a1', 'a2', 'a3', 'd1', 'd2']);
    hurt(match, 20, 'a2');
    hurt(match, 39, 'a3');
    hurt(match, 20, 'a2');
    shoot(match, 'rifle', 'chest');
    const blow = { attacker: 'a1', victim: 'd1', weapon: 'rifle', zone: 'chest' };
    expect(eventsOf(match, 'killed')).toEqual([
      { type: 'killed', ...blow, assists: ['a2'], reward: 300 },
    ]);
    const lines = match.players.map(
      ({ kills, deaths, assists }) => `${kills}/${deaths}/${assists}`,
    );
    expect(lines).toEqual(['1/0/0', '0/0/1', '0/0/0', '0/1/0', '0/0/0']);
  });

  test('gives no assist to the killer, or for damage in an earlier round', () => {
    const match = live();
    hurt(match, 90, 'a2');
    endPhase(endPhase(endPhase(match)));
    hurt(match, 50);
    hurt(match, 50);
    expect(eventsOf(match, 'killed')).toMatchObject([{ assists: [] }]);
  });

  test('credits and pays nobody for a death by the world', () => {
    const match = live();
    kill(match, 'd1');
    expect(eventsOf(match, 'killed')).toMatchObject([{ attacker: null, reward: 0 }]);
    expect(match.players.every(({ kills, money }) => kills === 0 && money === 800)).toBe(true);
  });
});
