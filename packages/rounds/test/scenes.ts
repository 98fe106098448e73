// Matches brought to the moments that the tests start from. `a…` is on team 0 and `d…` on team 1.
import {
  applyDamage,
  createMatch,
  drainEvents,
  getPlayer,
  saveMatch,
  setPosition,
  startPlant,
  stepMatch,
} from '@hillock/rounds';
import { expect } from 'vitest';

export const SITE = [10, 0, 10];
export const OK = { ok: true };

export function buying(rules = {}, ids = ['a1', 'a2', 'd1', 'd2']) {
  const players = ids.map((id) => ({ id, team: id.startsWith('a') ? 0 : 1 }));
  return createMatch({ players, rules, maxEvents: 1000 });
}

export function live(rules, ids) {
  return endPhase(buying(rules, ids));
}

export function planted(rules, ids) {
  return plant(live(rules, ids));
}

export function endPhase(match) {
  stepMatch(match, match.timeLeft);
  return match;
}

/** Plants at `SITE`, and brings everyone there. */
export function plant(match) {
  for (const { id } of match.players) setPosition(match, id, SITE);
  expect(startPlant(match, match.bomb.carrier)).toEqual(OK);
  stepMatch(match, match.rules.plantTime);
  return match;
}

export function kill(match, victim, attacker = null) {
  expect(applyDamage(match, { attacker, victim, amount: 1000 })).toMatchObject({ killed: true });
}

/** From a buy phase to the next: the world wipes out the other team of each winner in turn. */
export function playRounds(match, winners) {
  for (const winner of winners) {
    endPhase(match);
    for (const { id, team } of match.players) if (team !== Number(winner)) kill(match, id);
    endPhase(match);
  }
  return match;
}

export const moneyOf = (match, ...ids) => ids.map((id) => getPlayer(match, id).money);

export const eventsOf = (match, ...types) =>
  drainEvents(match).filter(({ type }) => types.includes(type));

/** `command` must be refused for `reason`, with the saved bytes identical and no event. */
export function expectRefusal(match, reason, command, ...args) {
  const before = saveMatch(match);
  drainEvents(match);
  expect(command(match, ...args)).toEqual({ ok: false, reason });
  expect(saveMatch(match)).toEqual(before);
  expect(drainEvents(match)).toEqual([]);
}
