// Slopes of every shape from a mod read as text, and a careless skier who rides until each crash.
import { defineFormat, nextInt } from '@hillock/core';
import * as ski from '@hillock/ski-gen';
import { between, oneIn } from './dice';

const tile = (name, friction) => ({
  name: `config/${name}.json`,
  data: `{ "type": "tile", "properties": { "texture": "ice.png", "distribution": 0.07,
    "forward_friction": ${friction}, "sideway_friction": 7.1 } }`,
});

/** Kinds are sorted by name, and an engine's locale would put these in another order. */
const readMod = () =>
  ski.loadMod([tile('Zinc', '"0,31"'), tile('e\u0301boulis', 0.17), tile('雪', '1.3e-1')], {
    base: ski.defaultMod,
  });

export const slopeGame = {
  ticks: 160,
  create: () => ({ seed: 'first' }),
  step(state, { random, note, count }) {
    const mod = readMod();
    const options = { mod, ...state, width: 1 + nextInt(random, 40), clearLane: oneIn(random, 2) };
    const slope = note(ski.generateSlope({ ...options, length: 300 }));
    const stream = ski.createSlopeStream(options);
    for (let y = 0; y < 40; y++)
      note([ski.nextSlopeRow(stream), ski.getLaneCenter(stream, y * 7.7)]);
    count('objects', slope.objects.length);
    count('off-ground', slope.tiles.filter((kind) => kind !== mod.ground).length);
    state.seed = `slope ${slope.objects.length} ${between(random, 0, 1)}`;
  },
  ...defineFormat({ tag: 'SEED', version: 1, fields: { seed: 'string' } }),
  atLeast: { objects: 5000, 'off-ground': 50_000 },
};

export const skierGame = {
  ticks: 48_000,
  create: () => ({ run: ski.createRun({ mod: readMod(), seed: 'powder' }) }),
  step(state, { tick, random, note, count, noteEvents }) {
    const { run } = state;
    const [x, y] = run.skier.position;
    const isDaydreaming = tick % 3500 > 3200;
    const heading = isDaydreaming ? 0.4 : (ski.getLaneCenter(run, y + 5) - x) / 5;
    const steer = ski.steerToward(run, heading) + between(random, -0.2, 0.2);
    ski.stepRun(run, { steer }, between(random, 0.005, 0.04));
    if (tick % 50 === 0) note(ski.getRow(run, Math.floor(y) + 30));

    for (const { cause, distance } of noteEvents(ski.drainEvents(run))) {
      count(`hit-${cause}`);
      count('metres', Math.floor(distance));
      state.run = ski.createRun({ mod: readMod(), seed: distance, width: 7 + (tick % 3) * 6 });
    }
  },
  ...defineFormat({ tag: 'RIDE', version: 1, fields: { run: ski.runFormat } }),
  atLeast: { metres: 4000, 'hit-object': 2, 'hit-edge': 2 },
};
