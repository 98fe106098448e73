import { createRandom, nextInt, randomFormat } from '@hillock/core';
import { defineFormat, defineInput, type OnlineGame } from '@hillock/online';

export const actions = { move: 'axis2', dash: 'press' } as const;
const { idleInput, ...packing } = defineInput(actions);

const player = { fields: { x: 'f64', y: 'f64', score: 'u32' } } as const;
const fields = { random: randomFormat, coin: 'vec2', players: { list: player } } as const;
const { save, load } = defineFormat({ tag: 'COIN', version: 1, fields });
type State = ReturnType<typeof load>;
type Input = typeof idleInput;

function step({ random, coin, players }: State, inputs: readonly Input[]): void {
  for (const [seat, player] of players.entries()) {
    const { move, dash } = inputs[seat];
    const speed = dash ? 60 : 4;
    player.x = Math.min(Math.max(player.x + move[0] * speed, 20), 620);
    player.y = Math.min(Math.max(player.y - move[1] * speed, 20), 340);
    if (Math.abs(player.x - coin[0]) > 26 || Math.abs(player.y - coin[1]) > 26) continue;
    player.score++;
    coin[0] = 20 + nextInt(random, 600);
    coin[1] = 20 + nextInt(random, 320);
  }
}

export const coins: OnlineGame<State, Input, never> = {
  name: 'coins',
  seats: 4,
  create({ seats, seed }) {
    const players = Array.from({ length: seats }, (_, i) => ({ x: 80, y: 60 + 80 * i, score: 0 }));
    const state: State = { random: createRandom(seed), coin: [480, 140], players };
    const game = { state, step, save, load, drainEvents: () => [], ...packing };
    return { game, players: seats, idleInput, version: '1' };
  },
};
