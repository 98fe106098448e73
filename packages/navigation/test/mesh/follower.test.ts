import { createRouteFollower, finishLink, steerAlongRoute } from '@hillock/navigation';
import {
  applyImpulse,
  createBody,
  createLevel,
  createTuning,
  stepCharacter,
  teleportBody,
} from '@hillock/physics';
import { expect, test } from 'vitest';
import { follow } from './drive';
import { span } from './levels';

const floor = span([-20, -1, -20], [20, 0, 20]);
const open = createLevel({ scenery: [floor] });
const straight = {
  points: [
    [0, 0, 0],
    [15, 0, 0],
  ],
  links: [null],
  length: 15,
};
const still = { moveX: 0, moveZ: 0, jump: false, jumpHeld: false, drop: false, climb: 0 };

test('it runs at full speed, stops on the goal and then asks for nothing', () => {
  const { follower, body, time } = follow(open, straight);
  expect(time).toBeLessThan(15 / 5 + 0.5);
  expect(steerAlongRoute(follower, body, 1 / 60)).toEqual(still);
  for (let tick = 0; tick < 60; tick++) stepCharacter(open, body, still, 1 / 60);
  expect(follower.status).toBe('arrived');
  expect(Math.abs(body.position[0] - 15)).toBeLessThan(0.15);
});

test.each([
  [{}, 1 / 60],
  [{ friction: 0 }, 1 / 60],
  [{ maxSpeed: 12, acceleration: 10 }, 1 / 144],
  [{ acceleration: 500, friction: 500 }, 1 / 20],
  [{ maxSpeed: 0.4 }, 1 / 60],
])('with %j it keeps to a winding beam that is 0.1 m wide', (overrides, dt) => {
  const points = [
    [0, 0, 0],
    [8, 0, 0],
    [8, 0, 1],
    [2, 0, 1],
    [2, 0, 6],
  ];
  const scenery = points.slice(1).map((point, i) =>
    span(
      point.map((part, axis) => Math.min(part, points[i][axis]) - (axis === 1 ? 1 : 0.05)),
      point.map((part, axis) => Math.max(part, points[i][axis]) + (axis === 1 ? 0 : 0.05)),
    ),
  );
  const options = { size: [0.5, 1.8, 0.5], tuning: createTuning(overrides), dt };
  expect(follow(createLevel({ scenery }), { points, length: 20 }, options).isThere).toBe(true);
});

test('it gets over a nudge', () => {
  const onStep = (_, body, __, time) =>
    Math.abs(time - 1) < 0.005 && applyImpulse(body, [-3, 0, 4]);
  expect(follow(open, straight, { onStep }).isThere).toBe(true);
});

test.each([
  ['aside', [5, 0, 4]],
  ['to the storey below', [5, -4, 0]],
  ['to the storey above', [5, 4, 0]],
])('it is lost soon after it is thrown %s', (_, place) => {
  const storeys = [-4, 0, 4].map((y) => span([-20, y - 0.2, -20], [20, y, 20]));
  const onStep = (_, body, __, time) => Math.abs(time - 1) < 0.005 && teleportBody(body, place);
  const { follower, time } = follow(createLevel({ scenery: storeys }), straight, { onStep });
  expect([follower.status, time < 1.2]).toEqual(['lost', true]);
});

test('it hops a low lip, and is lost about a second after it meets a wall', () => {
  const barred = (height) =>
    createLevel({ scenery: [floor, span([0.6, 0, -20], [1, height, 20])] });
  expect(follow(barred(0.52), straight).isThere).toBe(true);
  const { follower, time } = follow(barred(9), straight);
  expect([follower.status, time < 1.2]).toEqual(['lost', true]);
});

test('it waits at a link of your own until that is done', () => {
  const points = [
    [0, 0, 0],
    [3, 0, 0],
    [-9, 0, 9],
    [-9, 0, 12],
  ];
  const follower = createRouteFollower({ points, links: [null, 'teleporter', null] });
  const body = createBody();
  function play(ticks) {
    for (let tick = 0; tick < ticks; tick++)
      stepCharacter(open, body, steerAlongRoute(follower, body, 1 / 60), 1 / 60);
  }
  expect(() => finishLink(follower)).toThrow(RangeError);
  play(600);
  expect([follower.status, follower.link]).toEqual(['waiting', 'teleporter']);
  expect(Math.abs(body.position[0] - 3)).toBeLessThan(0.2);
  teleportBody(body, follower.points[follower.next]);
  finishLink(follower);
  play(120);
  expect(follower.status).toBe('arrived');
});

test.each([1, 3, 4.5])(
  'it takes a jump of %d m that was placed by hand, from the very edge',
  (gap) => {
    const scenery = [span([-5, -1, -2], [0, 0, 2]), span([gap, -1, -2], [gap + 5, 0, 2])];
    const points = [
      [-3, 0, 1],
      [0, 0, 0],
      [gap, 0, 0],
      [gap + 2, 0, 1],
    ];
    const route = { points, links: [null, 'jump', null], length: 10 };
    expect(follow(createLevel({ scenery }), route, { size: [0.6, 1.8, 0.6] }).isThere).toBe(true);
  },
);

test('it writes to `out`, and a step of no time changes nothing', () => {
  const [follower, out] = [createRouteFollower(straight), { jump: true }];
  const before = structuredClone(follower);
  expect(steerAlongRoute(follower, createBody(), 0, out)).toBe(out);
  expect([out, follower]).toEqual([still, before]);
});

test.each([
  [{ ok: false, reason: 'no-path' }, 'no-path'],
  [
    {
      points: [
        [0, 0, 0],
        [1, 0],
      ],
    },
    'route.points[1]',
  ],
  [{ ...straight, links: [] }, 'route.links.length'],
])('a bad route is refused by its place (%#)', (route, place) => {
  expect(() => createRouteFollower(route)).toThrow(place);
});
