// What a match costs a server each tick. Ten armed players under competitiveRules, in round 13 with
// twelve rounds of history, are stepped at 64 Hz in three states: live, with the bomb planted, and
// with a defuse under way. The timers are stretched so that no deadline falls inside a step. Each
// figure is the median of 15 turns, and each turn starts from the same saved match.
import assert from 'node:assert/strict';
import {
  buy,
  competitiveRules,
  createMatch,
  loadMatch,
  type Match,
  saveMatch,
  setPosition,
  startDefuse,
  startPlant,
  stepMatch,
  type Vec3,
} from '@hillock/rounds';
import { bytesPerCall, race, repeat } from '../measure';
import { report } from '../report';

const DT = 1 / 64;
const CALLS = 20_000;
const LONG = 100_000;
const SITE: Vec3 = [10, 0, 10];

const match = lateMatch();
const [defender, attacker] = match.players;

measureSaves();
measurePositions();
measureStep('live');

setPosition(match, attacker.id, SITE);
assert(startPlant(match, attacker.id).ok);
stepMatch(match, match.rules.plantTime);
measureStep('planted');

setPosition(match, defender.id, SITE);
assert(startDefuse(match, defender.id).ok);
measureStep('defusing');

function lateMatch(): Match {
  const late = createMatch({
    players: Array.from({ length: 10 }, (_, i) => ({ id: `player-${i}`, team: i % 2 ? 1 : 0 })),
    rules: {
      ...competitiveRules,
      startMoney: 16_000,
      roundTime: LONG,
      bombTime: LONG,
      defuseTime: LONG,
    },
  });
  while (late.round < 13) stepMatch(late, Math.min(late.timeLeft, 3600));
  for (const { id, side } of late.players) {
    assert(buy(late, id, side === 'attack' ? 'ak47' : 'm4a4').ok);
    assert(buy(late, id, 'armor-helmet').ok);
  }
  stepMatch(late, late.timeLeft);
  assert.equal(late.phase, 'live');
  return late;
}

function measureStep(state: string): void {
  const start = saveMatch(match);
  const { timeLeft } = match;
  const step = (): void => stepMatch(match, DT);
  const { turn } = race({
    turn() {
      loadMatch(start, match);
      for (let i = 0; i < CALLS; i++) step();
    },
  });
  assert.equal(match.timeLeft, timeLeft - CALLS * DT);
  report(`Ten-player step, ${state}`, (turn * 1000) / CALLS, 'µs', { atMost: 1 });
  report('Allocated by that step', allocated(step), 'B', { atMost: 0 });
  loadMatch(start, match);
}

function measurePositions(): void {
  const position: Vec3 = [0.5, 0.5, 0.5];
  const moveAll = (): void => {
    position[0] += 0.25;
    for (let i = 0; i < match.players.length; i++)
      setPosition(match, match.players[i].id, position);
  };
  report('Ten calls of setPosition', microseconds(moveAll), 'µs');
  report('Allocated by those calls', allocated(moveAll), 'B', { atMost: 0 });
  for (const player of match.players) assert.deepEqual(player.position, position);
}

function measureSaves(): void {
  const bytes = saveMatch(match);
  const out = new Uint8Array(bytes.length);
  const save = microseconds(() => saveMatch(match, out));
  const load = microseconds(() => loadMatch(bytes, match));
  report('Save into a buffer', save, 'µs', { detail: `${bytes.length} bytes` });
  report('Load in place', load, 'µs');
  assert.deepEqual(saveMatch(match), bytes);
}

function microseconds(work: () => unknown, calls = 2000): number {
  const { turn } = race({ turn: repeat(work, calls) });
  return (turn * 1000) / calls;
}

/** Whole bytes a call. Batches are long so that the optimiser is done before they are counted. */
function allocated(work: () => unknown): number {
  return Math.round(bytesPerCall(work, CALLS));
}
