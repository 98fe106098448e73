import { getAgent, listAgents } from '@hillock/navigation';
import { expect, test } from 'vitest';
import { createGame, sendTo, setGate, stepGame } from '../src/routes/game';

function play(game, seconds) {
  for (let tick = 0; tick < seconds * 60; tick++) stepGame(game, 1 / 60);
}

test('with the gate shut the crowd goes by the bridge, and the scout jumps to the top pillar', async () => {
  const game = await createGame();
  setGate(game, false);
  play(game, 45);
  const beyondWall = listAgents(game.crowd).filter(
    (id) => getAgent(game.crowd, id).position[0] > -3.6,
  );
  expect(beyondWall).toHaveLength(80);

  sendTo(game, [15, 3.5, -5]);
  play(game, 12);
  expect([game.follower.status, game.scout.position[1]]).toEqual([
    'arrived',
    expect.closeTo(3.5, 2),
  ]);
}, 60_000);
