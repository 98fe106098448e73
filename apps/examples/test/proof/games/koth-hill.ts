// Three teams of two chase the hill and the power-ups, in uneven steps, game after game.
import { defineFormat } from '@hillock/core';
import * as koth from '@hillock/koth-hill';
import { between, listOf, oneIn } from './dice';

const TEAMS = [0, 1, 2, 0, 1, 2];
const AVOID = listOf(9, (i) => ({
  center: [i * 5.3 - 21, 1, (i % 3) * 11.1 - 12],
  size: [2.2, 2, 3],
}));

const { save, load } = defineFormat({
  tag: 'CHAS',
  version: 1,
  fields: {
    hill: koth.hillFormat,
    powerUps: koth.powerUpsFormat,
    runners: { list: { fields: { position: 'vec3', size: 'vec3', goal: 'u8' } }, maxLength: 6 },
  },
});

export const hillGame = {
  ticks: 24_000,
  create: () => ({
    hill: koth.createHill({
      players: TEAMS.length,
      teams: TEAMS,
      seed: 'hill',
      avoid: AVOID,
      pointTime: 0.7,
      moveEvery: 9.1,
      timeLimit: 40,
    }),
    powerUps: koth.createPowerUps({ players: TEAMS.length, seed: 3, stayTime: 4, respawnTime: 3 }),
    runners: TEAMS.map((_, i) => ({ position: [i, 0.75, 9], size: [1, 1, 1], goal: i })),
  }),
  step({ hill, powerUps, runners }, { random, count, noteEvents }) {
    const dt = between(random, 0, 0.2);
    runners.forEach((runner, player) => {
      if (oneIn(random, 80)) runner.goal = Math.floor(between(random, 0, 6));
      const speed = 9 * (koth.activePowerUp(powerUps, player)?.speedScale ?? 1);
      runTo(runner.position, (powerUps.spots[runner.goal] ?? hill).center, speed * dt);
      if (oneIn(random, 50)) count('absorbed', koth.absorbHit(powerUps, player));
    });

    const occupants = [...runners.keys()].filter((player) => koth.isOnHill(hill, runners[player]));
    koth.stepHill(hill, occupants, dt);
    koth.stepPowerUps(powerUps, runners, dt);
    koth.setHillScale(hill, koth.hillScale(powerUps));
    noteEvents(koth.drainEvents(hill));
    noteEvents(koth.drainEvents(powerUps));
    if (hill.winner !== null) koth.resetHill(hill);
  },
  save,
  load,
  atLeast: {
    scored: 300,
    contested: 50,
    moved: 100,
    overtime: 3,
    won: 20,
    collected: 200,
    absorbed: 20,
  },
};

function runTo(position, target, reach) {
  const [x, z] = [target[0] - position[0], target[2] - position[2]];
  const share = Math.min(1, reach / (Math.sqrt(x * x + z * z) + 0.1));
  position[0] += x * share;
  position[2] += z * share;
}
