import { deepFreeze } from '@hillock/core/internal';
import type { Rules } from './rules';

/** First to 13 with no change of sides, and a small shop. Partial rules are laid over these. */
export const basicRules: Required<Rules> = /* @__PURE__ */ deepFreeze({
  buyTime: 10,
  roundTime: 115,
  bombTime: 40,
  plantTime: 3,
  defuseTime: 10,
  kitDefuseTime: 5,
  postRoundTime: 3,

  roundsToWin: 13,
  halfLength: null,
  overtime: null,

  startMoney: 800,
  maxMoney: 16_000,
  killReward: 300,
  plantReward: 300,
  defuseReward: 0,
  winReward: 3250,
  bombWinBonus: 0,
  lossReward: 1400,
  lossStep: 500,
  startLossCount: 0,
  maxLossCount: 4,
  lossCountDrop: null,
  plantedLossBonus: 0,
  attackerDeathReward: 0,
  payTimeoutSurvivors: true,
  shop: {
    pistol: { price: 200 },
    rifle: { price: 2700 },
    sniper: { price: 4750 },
    armor: { price: 650 },
    kit: { price: 400, side: 'defend' },
  },

  sites: [
    { center: [-10, 0, 10], radius: 4 },
    { center: [10, 0, 10], radius: 4 },
  ],
  defuseReach: 2.5,
  pickUpReach: 1.5,
  maxDrift: 0.15,
  blastRadius: 0,
  blastDamage: 500,

  maxHealth: 100,
  maxArmor: 100,
  armorShare: 0.5,
  armorWear: 0.5,
  assistDamage: 40,
  zoneScale: { head: 4, chest: 1, stomach: 1.25, legs: 0.75 },
  weapons: {
    pistol: { damage: 30, penetration: 0.5 },
    rifle: { damage: 35, penetration: 0.75 },
    sniper: { damage: 115, penetration: 0.95 },
  },
});

/** Two halves of 12 with overtime, a loss counter and rewards by weapon, after Counter-Strike 2. */
export const competitiveRules: Required<Rules> = /* @__PURE__ */ extend(basicRules, {
  halfLength: 12,
  overtime: { halfLength: 3, roundsToWin: 4, money: 10_000 },

  defuseReward: 300,
  bombWinBonus: 250,
  startLossCount: 1,
  lossCountDrop: 1,
  plantedLossBonus: 600,
  attackerDeathReward: 50,
  payTimeoutSurvivors: false,
  shop: {
    pistol: { price: 200 },
    smg: { price: 1250 },
    shotgun: { price: 1050 },
    ak47: { price: 2700, side: 'attack' },
    m4a4: { price: 2900, side: 'defend' },
    awp: { price: 4750 },
    armor: { price: 650 },
    'armor-helmet': { price: 1000 },
    kit: { price: 400, side: 'defend' },
  },

  weapons: {
    knife: { damage: 40, penetration: 0.85, killReward: 1500 },
    pistol: { damage: 30, penetration: 0.5 },
    smg: { damage: 27, penetration: 0.6, killReward: 600 },
    shotgun: { damage: 26, penetration: 0.5, killReward: 900 },
    ak47: { damage: 36, penetration: 0.775 },
    m4a4: { damage: 33, penetration: 0.7 },
    awp: { damage: 115, penetration: 0.975, killReward: 100 },
  },
});

// A spread at the top level would keep both presets in every bundle.
function extend(base: Required<Rules>, changes: Partial<Rules>): Required<Rules> {
  return deepFreeze({ ...base, ...changes });
}
