import {
  applyDamage,
  applyHit,
  buy,
  canBuy,
  canRefund,
  competitiveRules,
  createMatch,
  disconnectPlayer,
  getPlayer,
  loadMatch,
  refund,
  saveMatch,
  startDefuse,
  stepMatch,
} from '@hillock/rounds';
import { describe, expect, test } from 'vitest';
import {
  buying,
  endPhase,
  eventsOf,
  expectRefusal,
  kill,
  live,
  moneyOf,
  OK,
  planted,
  playRounds,
} from './scenes';

const DUEL = ['a1', 'd1'];
const RICH = { ...competitiveRules, startMoney: 16_000 };

/** What team 0's lone player is paid in each round, when the world does all the killing. */
function payOfTeamZero(rules, winners) {
  const match = buying({ ...rules, maxMoney: 1e6 }, DUEL);
  return [...winners].map((winner) => {
    const [before] = moneyOf(match, 'a1');
    return moneyOf(playRounds(match, winner), 'a1')[0] - before;
  });
}

function defuse(match) {
  startDefuse(match, 'd1');
  stepMatch(match, 10);
  return match;
}

describe('the shop', () => {
  test.each([
    [{}, 'a1', 'pistol', 200, { weapons: ['pistol'] }],
    [{}, 'a1', 'rifle', 2700, { weapons: ['rifle'] }],
    [{}, 'd1', 'sniper', 4750, { weapons: ['sniper'] }],
    [{}, 'a1', 'armor', 650, { armor: 100, hasHelmet: false, weapons: [] }],
    [{}, 'd1', 'kit', 400, { hasKit: true, weapons: [] }],
    [RICH, 'a1', 'armor', 650, { armor: 100, hasHelmet: false }],
    [RICH, 'a1', 'armor-helmet', 1000, { armor: 100, hasHelmet: true }],
    [RICH, 'd1', 'kit', 400, { hasKit: true }],
    [RICH, 'a1', 'ak47', 2700, { weapons: ['ak47'] }],
    [RICH, 'd1', 'm4a4', 2900, { weapons: ['m4a4'] }],
    [RICH, 'd1', 'awp', 4750, { weapons: ['awp'] }],
    [RICH, 'a1', 'smg', 1250, { weapons: ['smg'] }],
    [RICH, 'a1', 'shotgun', 1050, { weapons: ['shotgun'] }],
  ])('case %#: sells at the exact price, once', (rules, id, item, price, gear) => {
    expectRefusal(buying({ ...rules, startMoney: price - 1 }), 'insufficient-funds', buy, id, item);
    const match = buying({ ...rules, startMoney: price });
    expect(buy(match, id, item)).toEqual(OK);
    expect(getPlayer(match, id)).toMatchObject({ money: 0, ...gear });
    expectRefusal(match, 'already-owned', buy, id, item);
  });

  test.each([buy, canBuy])('%o gives the first refusal that applies', (command) => {
    expectRefusal(live(), 'unknown-player', command, 'nobody', 'nothing');
    expectRefusal(live(), 'unknown-item', command, 'a1', 'nothing');
    expectRefusal(live(), 'wrong-phase', command, 'a1', 'kit');
    const match = buying({ ...competitiveRules, startMoney: 0 });
    disconnectPlayer(match, 'a2');
    expectRefusal(match, 'dead', command, 'a2', 'kit');
    expectRefusal(match, 'wrong-side', command, 'a1', 'kit');
    expectRefusal(match, 'wrong-side', command, 'a1', 'm4a4');
    expectRefusal(match, 'wrong-side', command, 'd1', 'ak47');
  });

  test('asking changes nothing', () => {
    const match = buying();
    expect(canBuy(match, 'a1', 'armor')).toEqual(OK);
    expect(saveMatch(match)).toEqual(saveMatch(buying()));
  });

  test('is data', () => {
    const shop = { vest: { price: 5, gives: 'armor', side: 'attack' }, bow: { price: 0 } };
    const match = buying({ shop, maxArmor: 250 });
    expect([buy(match, 'a1', 'vest'), buy(match, 'a1', 'bow')]).toEqual([OK, OK]);
    expect(getPlayer(match, 'a1')).toMatchObject({ money: 795, armor: 250, weapons: ['bow'] });
    expect(match.rules.shop.bow).toEqual({ price: 0, gives: 'weapon', side: null });
    expectRefusal(match, 'unknown-item', buy, 'a1', 'rifle');
  });
});

describe('a refund', () => {
  test.each(['m4a4', 'kit', 'armor', 'armor-helmet'])('of %s leaves no trace', (item) => {
    const match = buying(RICH);
    buy(match, 'd1', item);
    expect([canRefund(match, 'd1', item), refund(match, 'd1', item)]).toEqual([OK, OK]);
    expect(saveMatch(match)).toEqual(saveMatch(buying(RICH)));
    expectRefusal(match, 'not-refundable', refund, 'd1', item);
  });

  test('is only for the buy phase of the purchase', () => {
    const match = buying();
    buy(match, 'a1', 'pistol');
    expectRefusal(endPhase(match), 'wrong-phase', refund, 'a1', 'pistol');
    expectRefusal(endPhase(endPhase(match)), 'not-refundable', refund, 'a1', 'pistol');
  });

  test.each([
    [['armor'], { armor: 100, hasHelmet: true }],
    [['armor-helmet'], { armor: 100, hasHelmet: false }],
    [['armor', 'armor-helmet'], { armor: 70, hasHelmet: false }],
    [['armor-helmet', 'armor'], { armor: 70, hasHelmet: false }],
  ])('of %j, after both were bought over worn armor, leaves %j', (items, gear) => {
    const match = buying(RICH);
    buy(match, 'd1', 'armor');
    applyDamage(endPhase(match), { attacker: 'a1', victim: 'd1', amount: 60 });
    endPhase(endPhase(match));
    expect([buy(match, 'd1', 'armor'), buy(match, 'd1', 'armor-helmet')]).toEqual([OK, OK]);
    for (const item of items) refund(match, 'd1', item);
    expect(getPlayer(match, 'd1')).toMatchObject(gear);
  });
});

describe('basicRules', () => {
  test('everyone starts with 800, and a rifle out of 4,000 leaves 1,300', () => {
    expect(moneyOf(buying(), 'a1', 'd1')).toEqual([800, 800]);
    const match = buying({ startMoney: 4000 });
    buy(match, 'a1', 'rifle');
    expect(moneyOf(match, 'a1')).toEqual([1300]);
  });

  test('a plant pays at once, and comes to 5,700 when the bomb is defused', () => {
    const match = planted({ startMoney: 4000 }, DUEL);
    expect(moneyOf(match, 'a1')).toEqual([4300]);
    expect(moneyOf(defuse(match), 'a1', 'd1')).toEqual([5700, 7250]);
  });

  test('killing the only opponent gives 7,550, and the loser 5,400 and then 7,300', () => {
    const match = live({ startMoney: 4000 }, DUEL);
    kill(match, 'd1', 'a1');
    expect(moneyOf(match, 'a1', 'd1')).toEqual([7550, 5400]);
    expect(moneyOf(playRounds(endPhase(match), '0'), 'd1')).toEqual([7300]);
  });

  test('losses in a row climb to 3,400, and a win resets them', () => {
    const pay = [1400, 1900, 2400, 2900, 3400, 3400, 3250, 1400];
    expect(payOfTeamZero({}, '11111101')).toEqual(pay);
  });

  test('attackers who run out of time are paid for the loss', () => {
    expect(moneyOf(endPhase(live()), 'a1', 'd1')).toEqual([2200, 4050]);
  });

  test('money stops at 16,000', () => {
    expect(moneyOf(playRounds(buying(), '00000'), 'a1')).toEqual([16_000]);
  });
});

describe('competitiveRules', () => {
  const BROKE = { ...competitiveRules, startMoney: 0 };

  test.each([
    ['11111', [1900, 2400, 2900, 3400, 3400]],
    ['01', [3250, 1400]],
    ['001', [3250, 3250, 1400]],
    ['1101', [1900, 2400, 3250, 2400]],
    ['1111101', [1900, 2400, 2900, 3400, 3400, 3250, 2900]],
  ])('with the winners %s, team 0 is paid %j', (winners, pay) => {
    expect(payOfTeamZero(competitiveRules, winners)).toEqual(pay);
  });

  test('when time runs out, living attackers get nothing and defenders 50 for each dead one', () => {
    const match = live(BROKE);
    kill(match, 'a2');
    kill(match, 'd2');
    expect(moneyOf(match, 'd1')).toEqual([0]);
    expect(moneyOf(endPhase(match), 'a1', 'a2', 'd1', 'd2')).toEqual([0, 1900, 3300, 3300]);
  });

  test('an explosion pays 3,500, and losing defenders still get their 50', () => {
    const match = planted(BROKE);
    kill(match, 'a2');
    expect(moneyOf(endPhase(match), 'a1', 'a2', 'd1')).toEqual([3800, 3500, 1950]);
  });

  test('a defuse pays 3,500 and 300 more to the defuser, and each attacker 600 on top', () => {
    const match = defuse(planted(BROKE));
    expect(moneyOf(match, 'a1', 'a2', 'd1', 'd2')).toEqual([2800, 2500, 3800, 3500]);
  });

  test.each([
    ['knife', 1500],
    ['shotgun', 900],
    ['smg', 600],
    ['awp', 100],
    ['ak47', 300],
    ['pistol', 300],
  ])('a kill by %s pays %i at once', (weapon, reward) => {
    const match = live(BROKE);
    applyHit(match, { attacker: 'a1', victim: 'd1', weapon, zone: 'head' });
    expect(moneyOf(match, 'a1')).toEqual([reward]);
  });

  test('a kill by plain damage pays 300', () => {
    const match = live(BROKE);
    kill(match, 'a1', 'd1');
    expect(moneyOf(match, 'd1')).toEqual([300]);
  });
});

test('no event is lost when 64 players each buy three items before a drain', () => {
  const players = Array.from({ length: 64 }, (_, i) => ({ id: `p${i}`, team: i % 2 }));
  const created = createMatch({ players, rules: { startMoney: 16_000 } });
  for (const match of [created, loadMatch(saveMatch(created))]) {
    for (const { id } of players)
      for (const item of ['pistol', 'rifle', 'armor']) buy(match, id, item);
    expect(eventsOf(match, 'bought')).toHaveLength(192);
  }
});
