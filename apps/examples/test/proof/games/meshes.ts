// A crowd runs over rough terrain, rides a spinning mesh and is swept by a spinning blade.
import { cos, defineFormat, sin } from '@hillock/core';
import * as physics from '@hillock/physics';
import { between, listOf, oneIn, pick } from './dice';

const DT = 1 / 60;
const CROWD = 12;
const POINTS = 25;

const { save, load } = defineFormat({
  tag: 'HILS',
  version: 1,
  fields: {
    level: physics.levelFormat,
    bodies: { list: physics.bodyFormat, maxLength: CROWD },
    yaws: { list: 'f64', maxLength: CROWD },
  },
});

export const meshGame = {
  ticks: 2400,
  create,
  step({ level, bodies, yaws }, { random, note, count }) {
    const [disc, blade] = physics.listBoxes(level).slice(-2);
    physics.stepLevel(level, DT);
    bodies.forEach((body, i) => {
      // Now and then a body misses a step, and must catch up with what it rides.
      if (oneIn(random, 50)) return;
      if (oneIn(random, 40)) yaws[i] = between(random, -4, 4);
      physics.stepCharacter(
        level,
        body,
        { moveX: sin(yaws[i]), moveZ: cos(yaws[i]), jump: oneIn(random, 120) },
        DT,
      );
      yaws[i] += body.turned;
      for (const { side, box, triangle, normal } of body.contacts) {
        note([triangle ?? -1, ...normal]);
        count(box === disc ? 'on-disc' : box === blade ? 'at-blade' : `on-${side}`);
      }
    });
    physics.separateBodies(level, bodies);

    const body = pick(random, bodies);
    const direction = listOf(3, () => between(random, -1, 1));
    count('ray-hit', note(physics.raycast(level, body.position, direction, 30)) !== null);
    note(physics.castBox(level, body, direction, 30));
  },
  save,
  load,
  atLeast: { 'on-ground': 5000, 'on-wall': 500, 'on-disc': 300, 'at-blade': 100, 'ray-hit': 800 },
};

function create() {
  // A bowl, whose rim is too steep to climb and too high to jump.
  const heights = listOf(POINTS * POINTS, (i) => {
    const [x, z] = [(i % POINTS) - 12, Math.floor(i / POINTS) - 12];
    return sin(x * 0.9) * cos(z * 0.7) * 0.4 + Math.max(x * x + z * z - 64, 0) / 5;
  });
  const terrain = physics.createTerrain({ heights, columns: POINTS, rows: POINTS });
  const level = physics.createLevel({
    scenery: [
      { mesh: terrain, position: [-12, 0, -12] },
      { center: [-4, 0.5, -4], size: [4, 1.5, 2], ramp: '+x', rotation: [0.05, 0.4, 0, 0.9] },
    ],
  });
  const cone = physics.createMesh({
    positions: listOf(8, (i) => (i === 7 ? [0, 1, 0] : [sin(i * 0.9), 0, cos(i * 0.9)])).flat(),
    indices: listOf(7, (i) => [7, i, (i + 1) % 7]).flat(),
  });
  physics.setBoxSpin(
    level,
    physics.addMesh(level, { mesh: cone, position: [3, 0.2, 2], scale: [3, 0.6, -2.5] }),
    1.3,
  );
  physics.setBoxSpin(level, physics.addBox(level, { center: [-3, 1, 3], size: [5, 2, 0.2] }), -0.9);
  const bodies = listOf(CROWD, (i) =>
    physics.createBody({ position: [i / 2 - 2, 3, i % 3], size: [0.6, 1.8, 0.6] }),
  );
  return { level, bodies, yaws: listOf(CROWD, (i) => i) };
}
