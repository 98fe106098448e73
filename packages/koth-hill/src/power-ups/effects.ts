import { emit, toFlicks } from '@hillock/core';
import { checkInteger, checkOneOf } from '@hillock/core/internal';
import {
  type ActivePowerUp,
  checkPowerUps,
  type Effect,
  type PowerUpEnd,
  type PowerUps,
  syncEffect,
} from './state';

/** The player's effect as a live view, or `null`. */
export function activePowerUp(powerUps: PowerUps, player: number): ActivePowerUp | null {
  const effect = effectOf('activePowerUp', powerUps, player);
  return effect.kind === null ? null : effect.view;
}

/** Spends a shield. When it returns true, the hit should do nothing. */
export function absorbHit(powerUps: PowerUps, player: number): boolean {
  const effect = effectOf('absorbHit', powerUps, player);
  if (effect.hits === 0) return false;
  if (--effect.hits === 0) endEffect(powerUps, player, 'absorbed');
  return true;
}

/** Gives a player an effect with a full timer, in place of any other. */
export function grantPowerUp(powerUps: PowerUps, player: number, kind: string): void {
  effectOf('grantPowerUp', powerUps, player);
  const names = powerUps.internal.rules.kinds.map(({ name }) => name);
  checkOneOf('grantPowerUp', 'kind', kind, names);
  startEffect(powerUps, player, names.indexOf(kind), null);
}

/** Ends a player's effect, if there is one. */
export function endPowerUp(powerUps: PowerUps, player: number): void {
  effectOf('endPowerUp', powerUps, player);
  endEffect(powerUps, player, 'removed');
}

/** The scale for `setHillScale`: the largest among the effects that change the hill, or 1. */
export function hillScale(powerUps: PowerUps): number {
  checkPowerUps('hillScale', powerUps);
  const { effects, rules } = powerUps.internal;
  let largest = 0;
  for (let player = 0; player < effects.length; player++) {
    const { kind } = effects[player];
    const scale = kind === null ? 1 : rules.kinds[kind].hillScale;
    if (scale !== 1 && scale > largest) largest = scale;
  }
  return largest || 1;
}

/** `spot` is where it was taken from, or `null` if it was granted. */
export function startEffect(
  powerUps: PowerUps,
  player: number,
  kind: number,
  spot: number | null,
): void {
  const { rules, effects } = powerUps.internal;
  const { name, duration, absorbs } = rules.kinds[kind];
  const effect = effects[player];
  endEffect(powerUps, player, 'replaced');
  effect.kind = kind;
  effect.left = toFlicks(duration);
  effect.hits = absorbs;
  syncEffect(rules, effect);
  emit(powerUps, { type: 'collected', spot, kind: name, player });
}

export function endEffect(powerUps: PowerUps, player: number, reason: PowerUpEnd): void {
  const { rules, effects } = powerUps.internal;
  const effect = effects[player];
  if (effect.kind === null) return;
  effect.kind = null;
  effect.left = effect.hits = 0;
  syncEffect(rules, effect);
  emit(powerUps, { type: 'ended', player, kind: effect.view.kind, reason });
}

function effectOf(fn: string, powerUps: PowerUps, player: number): Effect {
  checkPowerUps(fn, powerUps);
  return powerUps.internal.effects[checkInteger(fn, 'player', player, 0, powerUps.players - 1)];
}
