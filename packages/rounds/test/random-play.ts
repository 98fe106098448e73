// Random commands, sensible and not, for the model test and the save contract.
import { nextInt } from '@hillock/core';
import * as rounds from '@hillock/rounds';

const QUICK = {
  buyTime: 2,
  roundTime: 12,
  bombTime: 6,
  plantTime: 1,
  defuseTime: 2,
  postRoundTime: 1,
};
const OVERTIME = { halfLength: 1, roundsToWin: 2, money: 5000 };
const IDS = ['ann', 'bo', 'cy', '__proto__', '', 'flo', 'gus'];
const ITEMS = ['pistol', 'rifle', 'ak47', 'awp', 'armor', 'armor-helmet', 'kit', 'toString'];
const PLACES = [
  [10, 0, 10],
  [10.1, 0, 10],
  [11, 0, 10],
  [0, 0, 0],
];

/** Odd seeds play a short competitive match with overtime, and even ones a basic match. */
export function randomMatch(seed) {
  const rules =
    seed % 2
      ? { ...rounds.competitiveRules, halfLength: 3, roundsToWin: 4, overtime: OVERTIME }
      : { roundsToWin: 9, maxMoney: 6000 };
  const players = IDS.slice(0, 4 + (seed % 3)).map((id, i) => ({ id, team: i % 2 }));
  return rounds.createMatch({ players, rules: { ...rules, ...QUICK, startMoney: 3000 + seed } });
}

/** The name of a function of the package, and its arguments after the match. */
export function randomCommand(match, random) {
  const pick = (list) => list[nextInt(random, list.length)];
  const id = pick(IDS);
  const blow = { attacker: pick([null, ...IDS]), victim: id };
  const common = [
    ['stepMatch', nextInt(random, 12) / 10],
    ['setPosition', id, pick(PLACES)],
    ['buy', id, pick(ITEMS)],
    ['refund', id, pick(ITEMS)],
    ['applyDamage', { ...blow, amount: nextInt(random, 300) / 2 }],
    ['applyHit', { ...blow, weapon: pick(ITEMS), zone: pick(['head', 'chest', 'legs']) }],
    ['startPlant', match.bomb.carrier ?? id],
    ['startDefuse', id],
    ['pickUpBomb', id],
    ['reconnectPlayer', id],
    ['resumeMatch'],
  ];
  const rare = [
    ['stepMatch', nextInt(random, 300) / 10],
    ['cancelAction', id],
    ['dropBomb', match.bomb.carrier ?? id],
    ['joinMatch', { id, team: nextInt(random, 2) }],
    ['leaveMatch', id],
    ['disconnectPlayer', id],
    ['pauseMatch'],
  ];
  return pick(nextInt(random, 16) === 0 ? rare : common);
}

export function run(match, [name, ...args]) {
  return Reflect.get(rounds, name)(match, ...args);
}
