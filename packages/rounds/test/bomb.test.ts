import {
  cancelAction,
  canDefuse,
  canPickUpBomb,
  canPlant,
  dropBomb,
  pickUpBomb,
  setPosition,
  startDefuse,
  startPlant,
  stepMatch,
} from '@hillock/rounds';
import { describe, expect, test } from 'vitest';
import { buying, endPhase, eventsOf, expectRefusal, kill, live, OK, planted, SITE } from './scenes';

describe('carrying', () => {
  test('the first attacker in the list starts with the bomb, and it follows them', () => {
    const match = buying({}, ['d1', 'a2', 'a1']);
    expect(match.bomb).toMatchObject({ state: 'carried', carrier: 'a2', position: [0, 0, 0] });
    setPosition(match, 'a2', Float32Array.of(1, 2, 3));
    setPosition(match, 'a1', [9, 9, 9]);
    expect(match.bomb.position).toEqual([1, 2, 3]);
  });

  test('it drops where its carrier dies, for an attacker within 1.5 m', () => {
    const match = live();
    setPosition(match, 'a1', [5, 0, 0]);
    expectRefusal(match, 'bomb-unavailable', pickUpBomb, 'a2');
    kill(match, 'a1');
    setPosition(match, 'a1', [0, 0, 0]);
    expect(match.bomb).toMatchObject({ state: 'dropped', carrier: null, position: [5, 0, 0] });
    expectRefusal(match, 'dead', pickUpBomb, 'a1');
    expectRefusal(match, 'wrong-side', pickUpBomb, 'd1');
    setPosition(match, 'a2', [5, 1.501, 0]);
    expectRefusal(match, 'out-of-range', pickUpBomb, 'a2');
    setPosition(match, 'a2', [5, 1.5, 0]);
    expect(pickUpBomb(match, 'a2')).toEqual(OK);
    expect(match.bomb).toMatchObject({ state: 'carried', carrier: 'a2', position: [5, 1.5, 0] });
    expect(endPhase(endPhase(match)).bomb.carrier).toBe('a1');
  });

  test('it can be passed to a team-mate while buying, but not touched once planted', () => {
    const match = buying();
    expectRefusal(match, 'bomb-unavailable', dropBomb, 'a2');
    expect([dropBomb(match, 'a1'), pickUpBomb(match, 'a2')]).toEqual([OK, OK]);
    expect(eventsOf(match, 'bomb-dropped', 'bomb-picked-up')).toEqual([
      { type: 'bomb-dropped', player: 'a1', position: [0, 0, 0] },
      { type: 'bomb-picked-up', player: 'a2' },
    ]);
    expectRefusal(planted(), 'wrong-phase', pickUpBomb, 'a1');
  });
});

describe('planting', () => {
  function planting(position = SITE) {
    const match = live();
    setPosition(match, 'a1', position);
    expect(startPlant(match, 'a1')).toEqual(OK);
    return match;
  }

  test('gives the first refusal that applies', () => {
    expectRefusal(buying(), 'unknown-player', startPlant, 'nobody');
    expectRefusal(buying(), 'wrong-phase', startPlant, 'd1');
    const match = live();
    kill(match, 'd1');
    expectRefusal(match, 'dead', startPlant, 'd1');
    expectRefusal(match, 'wrong-side', startPlant, 'd2');
    expectRefusal(match, 'bomb-unavailable', startPlant, 'a2');
    setPosition(match, 'a1', [10, 4.001, 10]);
    expectRefusal(match, 'out-of-range', startPlant, 'a1');
    expectRefusal(planting(), 'busy', startPlant, 'a1');
  });

  test.each([
    [[-14, 0, 10], 0],
    [[10, 4, 10], 1],
  ])('works at %j, on the very edge of site %i', (position, site) => {
    const match = planting(position);
    stepMatch(match, 3);
    expect(match.bomb).toEqual({ state: 'planted', carrier: null, position, remaining: 40, site });
    expect(eventsOf(match, 'planted')).toEqual([{ type: 'planted', player: 'a1', site, position }]);
  });

  test('shows its progress', () => {
    const match = planting();
    stepMatch(match, 0.75);
    expect(match.action).toEqual({ type: 'plant', player: 'a1', progress: 0.25, remaining: 2.25 });
  });

  test('survives a drift of exactly 0.15 m, and what others do', () => {
    const match = planting();
    setPosition(match, 'a1', [10.15, 0, 10]);
    setPosition(match, 'a2', [50, 0, 0]);
    cancelAction(match, 'a2');
    kill(match, 'a2');
    stepMatch(match, 3);
    expect(match.phase).toBe('planted');
  });

  test.each([
    ['moved', (match) => [0.1, 0.151].map((y) => setPosition(match, 'a1', [10, y, 10]))],
    ['cancelled', (match) => cancelAction(match, 'a1')],
    ['died', (match) => kill(match, 'a1')],
    ['bomb-dropped', (match) => dropBomb(match, 'a1')],
  ])('ends when %s', (reason, interrupt) => {
    const match = planting();
    interrupt(match);
    stepMatch(match, 5);
    expect(match).toMatchObject({ phase: 'live', action: null, bomb: { site: null } });
    expect(eventsOf(match, 'action-cancelled')).toEqual([
      { type: 'action-cancelled', player: 'a1', action: 'plant', reason },
    ]);
  });

  test('starts again from nothing', () => {
    const match = planting();
    stepMatch(match, 2.9);
    cancelAction(match, 'a1');
    startPlant(match, 'a1');
    expect(match.action).toMatchObject({ progress: 0, remaining: 3 });
  });
});

describe('defusing', () => {
  test('is for one living defender at a time, within 2.5 m', () => {
    expectRefusal(live(), 'wrong-phase', startDefuse, 'd1');
    const match = planted();
    expectRefusal(match, 'wrong-side', startDefuse, 'a1');
    setPosition(match, 'd1', [10, 2.5, 10]);
    expect(startDefuse(match, 'd1')).toEqual(OK);
    expectRefusal(match, 'busy', startDefuse, 'd2');
    setPosition(match, 'd2', [10, 2.501, 10]);
    expectRefusal(match, 'out-of-range', startDefuse, 'd2');
    kill(match, 'd1');
    expectRefusal(match, 'dead', startDefuse, 'd1');
  });

  test('passes nothing on to the next defender', () => {
    const match = planted();
    startDefuse(match, 'd1');
    stepMatch(match, 9);
    setPosition(match, 'd1', [10.2, 0, 10]);
    expect(startDefuse(match, 'd2')).toEqual(OK);
    expect(match.action).toEqual({ type: 'defuse', player: 'd2', progress: 0, remaining: 10 });
  });

  test('that takes no time is done by the next step, however short', () => {
    const match = planted({ defuseTime: 0 });
    startDefuse(match, 'd1');
    expect(match.action.progress).toBe(1);
    stepMatch(match, 0);
    expect(match.bomb.state).toBe('defused');
  });
});

test('the questions answer as the commands do, or as if the player stood elsewhere', () => {
  const match = live();
  expectRefusal(match, 'out-of-range', canPlant, 'a1');
  expectRefusal(match, 'bomb-unavailable', canPlant, 'a2', SITE);
  expect(canPlant(match, 'a1', SITE)).toEqual(OK);
  dropBomb(match, 'a1');
  expect(canPickUpBomb(match, 'a2')).toEqual(OK);
  expectRefusal(match, 'out-of-range', canPickUpBomb, 'a2', SITE);
  expect(match.bomb.state).toBe('dropped');

  const ticking = planted();
  expect(canDefuse(ticking, 'd1')).toEqual(OK);
  expectRefusal(ticking, 'out-of-range', canDefuse, 'd1', [0, 0, 0]);
  expect(ticking.action).toBeNull();
});

test('a blast hurts less with distance, on both teams, and the round is won by explosion', () => {
  const match = planted({ blastRadius: 10, blastDamage: 200 });
  setPosition(match, 'a1', [10, 0, 2.5]);
  setPosition(match, 'a2', [10, 0, 0]);
  stepMatch(match, 40);
  expect(match.players.map(({ health }) => health)).toEqual([50, 100, 0, 0]);
  expect(match.history).toMatchObject([{ side: 'attack', reason: 'explosion' }]);
});
