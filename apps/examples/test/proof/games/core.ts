// Moths chase each other in a ring, which blows up any error, while the math is tried at every size.
import {
  advanceClock,
  atan2,
  cos,
  createClock,
  createRandom,
  defineFormat,
  sin as exactSin,
  exp,
  nextFloat,
  nextInt,
  randomFormat,
  toFlicks,
  toSeconds,
  wrapAngle,
} from '@hillock/core';
import { between, listOf, pick } from './dice';

const EDGES = [0, 1, -1, Math.PI, Math.PI / 2, -Math.PI / 4, 709.78, -745.1, 5e-324, 1.7e308];
const SEED_TEXTS = ['moth', 'é', '蛾', '🦋', '\ud800', '\0'];

const { save, load } = defineFormat({
  tag: 'MOTH',
  version: 1,
  fields: {
    moths: { list: { fields: { position: 'vec2', heading: 'f64' } }, maxLength: 8 },
    random: randomFormat,
  },
});

export function createMothGame(sin = exactSin) {
  return {
    ticks: 16_000,
    create: () => ({
      moths: listOf(8, (i) => ({ position: [i, -i], heading: i })),
      random: createRandom(0.1),
    }),
    step({ moths, random }, turn) {
      const clock = createClock({ rate: 144 });
      const steps = advanceClock(clock, between(turn.random, 0, 0.03));
      for (let step = 0; step < steps; step++) fly(moths, random, clock.dt, sin);
      turn.note(clock.alpha);
      turn.count('flown', steps);
      tryMath(turn);
    },
    save,
    load,
    atLeast: { flown: 20_000, 'huge-argument': 1000, 'tiny-argument': 1000 },
  };
}

function fly(moths, random, dt, sin) {
  moths.forEach((moth, i) => {
    const { position } = moths[(i + 1) % moths.length];
    const [x, y] = [position[0] - moth.position[0], position[1] - moth.position[1]];
    const speed = 9 * (1.5 - exp(-Math.sqrt(x * x + y * y)));
    const swerve = wrapAngle(atan2(y, x) - moth.heading) * 4 + between(random, -20, 20);
    moth.heading += swerve * dt;
    moth.position[0] += cos(moth.heading) * speed * dt;
    moth.position[1] += sin(moth.heading) * speed * dt;
  });
}

function tryMath({ random, note, count }) {
  const x = between(random, -1, 1) * exp(between(random, -60, 60));
  const edge = pick(random, EDGES);
  for (const value of [x, edge, between(random, -750, 710)]) {
    note([exactSin(value), cos(value), exp(value), wrapAngle(value), atan2(value, x)]);
  }
  note(toSeconds(toFlicks(between(random, 0, 3600))));
  // A seed is hashed as text, so these rest on how an engine prints numbers and encodes strings.
  note(nextFloat(createRandom(x)));
  note(nextInt(createRandom(pick(random, SEED_TEXTS) + edge), 1 + nextInt(random, 0xffffffff)));
  count('huge-argument', Math.abs(x) > 1e16);
  count('tiny-argument', Math.abs(x) < 1e-16);
}
