import {
  createClip,
  createClipPlayer,
  createPose,
  createSpriteClip,
  createTrack,
  drainEvents,
  extractRootMotion,
  getRootMotion,
  sampleClip,
  seekClipPlayer,
  stepClipPlayer,
} from '@hillock/animation';
import { expectClose } from '@hillock/test-kit/expect-close';
import fc from 'fast-check';
import { quat, vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { hold, slide, turn, yaw } from './clips';

const clip = hold(0, {
  markers: [
    { name: 'end', time: 1 },
    { name: 'start', time: 0 },
    { name: 'mid', time: 0.3 },
  ],
});

function play(player, ...steps) {
  for (const dt of steps) stepClipPlayer(player, dt);
  return drainEvents(player)
    .map((event) => event.name ?? event.type)
    .join(' ');
}

describe('markers', () => {
  test.each([
    ['repeat', 1, 'start mid end start mid end start mid', 0.5],
    ['repeat', -1, 'end mid start end mid start end', 0.5],
    ['ping-pong', 1, 'start mid end mid start mid', 0.5],
    ['clamp', 1, 'start mid end finished', 1],
    ['clamp', -1, 'end mid start finished', 0],
  ])('fire once a pass under %s at speed %d', (wrap, speed, heard, time) => {
    const player = createClipPlayer(clip, { wrap, speed });
    expect(play(player, 2.5)).toBe(heard);
    expect(player.time).toBe(time);
  });

  test('a marker fires on the step that reaches it, and not again', () => {
    const player = createClipPlayer(clip);
    expect([0, 0.1, 0.2, 0, 0.7, 0.1].map((dt) => play(player, dt))).toEqual([
      '',
      'start',
      'mid',
      '',
      'end start',
      '',
    ]);
  });

  test('the same time gives the same events however it is split into steps', () => {
    const steps = fc.array(
      fc.nat(200).map((n) => n / 60),
      { minLength: 1, maxLength: 20 },
    );
    const wrap = fc.constantFrom('clamp', 'repeat', 'ping-pong');
    const same = (dts, options) => {
      const [split, whole] = [createClipPlayer(clip, options), createClipPlayer(clip, options)];
      expect(play(split, ...dts)).toBe(
        play(
          whole,
          dts.reduce((a, b) => a + b),
        ),
      );
      expect([split.time, split.events.dropped]).toEqual([whole.time, whole.events.dropped]);
    };
    const options = fc.record({
      wrap,
      speed: fc.constantFrom(1, -1, 1 / 11, -2.37),
      maxEvents: fc.constantFrom(4, 128),
    });
    fc.assert(fc.property(steps, options, same), { seed: 1, numRuns: 500 });
  });

  test('billions of passes in one step are all counted', () => {
    const tiny = createClip({
      channels: [],
      duration: 0.001,
      markers: [{ name: 'tick', time: 0.0005 }],
    });
    const player = createClipPlayer(tiny, { speed: 1000, maxEvents: 2 });
    expect(play(player, 3600)).toBe('tick tick');
    expect(player.events.dropped).toBe(3.6e9 - 2);
  });
});

describe('a player', () => {
  test('finishes once, on the exact step, and again only after it has left the end', () => {
    const player = createClipPlayer(clip, { wrap: 'clamp', markers: [] });
    expect(play(player, ...Array(143).fill(1 / 144))).toBe('');
    expect(play(player, 1 / 144)).toBe('finished');
    expect([play(player, 1, 1), player.finished]).toEqual(['', true]);
    player.speed = -1;
    expect([play(player, 0.5), player.finished]).toEqual(['', false]);
    expect(play(player, 0.5)).toBe('finished');
  });

  test('seeks in silence, and then fires the marker that it landed on', () => {
    const player = createClipPlayer(clip);
    seekClipPlayer(player, -1.7);
    expect([play(player), player.time]).toEqual(['', 0.3]);
    expect(play(player, 0.1)).toBe('mid');
  });

  test('plays sprite clips, and clips of no length', () => {
    const sprite = createSpriteClip({ durations: [0.1, 0.2], wrap: 'clamp' });
    expect(play(createClipPlayer(sprite, { markers: [{ name: 'hit', time: 0.1 }] }), 0.3)).toBe(
      'hit finished',
    );
    const instant = createClip({ channels: [], markers: [{ name: 'now', time: 0 }] });
    expect(play(createClipPlayer(instant), 1, 1)).toBe('now');
    expect(play(createClipPlayer(instant, { wrap: 'clamp' }), 1, 1)).toBe('now finished');
  });

  test("a sprite clip's marker fires as its frame begins", () => {
    const durations = [0.1, 0.2, 0.3];
    const markers = [
      { name: 'hit', frame: 2 },
      { name: 'raise', frame: 0 },
    ];
    const player = createClipPlayer(createSpriteClip({ durations, markers }));
    expect(play(player, 0.1, 0.19)).toBe('raise');
    expect(play(player, 0.01)).toBe('hit');
    for (const frame of [-1, 0.5, 3, undefined]) {
      expect(() => createSpriteClip({ durations, markers: [{ name: 'hit', frame }] })).toThrow(
        'createSpriteClip: markers[0].frame',
      );
    }
  });

  test('refuses a bad speed at the next step', () => {
    const player = createClipPlayer(clip);
    player.speed = NaN;
    expect(() => stepClipPlayer(player, 0.1)).toThrow('stepClipPlayer: speed');
    expect(player.time).toBe(0);
  });
});

describe('root motion', () => {
  const path = createTrack({
    type: 'vec3',
    times: [0, 0.5, 1],
    values: [1, 1, 0, 1, 2, -1, 3, 1, -2],
  });
  const moving = { joint: 0, property: 'translation', track: path };
  const curve = extractRootMotion(
    createClip({ channels: [moving, turn(0, 0.4, 0.4 + Math.PI / 2)] }),
    { turn: true },
  );

  function walk(player, dt, count) {
    const body = { translation: [0, 0, 0], yaw: 0 };
    for (let i = 0; i < count; i++) {
      stepClipPlayer(player, dt);
      const move = vec3.transformQuat([], player.rootMotion.translation, yaw(body.yaw));
      vec3.add(body.translation, body.translation, move);
      body.yaw += player.rootMotion.yaw;
    }
    return [...body.translation, body.yaw];
  }

  test('leaves the clip on the spot, with its bob', () => {
    const walking = extractRootMotion(createClip({ channels: [moving] }));
    const pose = createPose(1);
    sampleClip(walking, 0.5, pose);
    expectClose(pose.subarray(0, 3), [1, 2, 0]);
    expectClose(getRootMotion(walking, 0.5, 10).translation, [20, 0, -19]);
    expectClose(getRootMotion(walking, 0, -2).translation, [-4, 0, 4]);
  });

  test('the moved character and its pose on the spot together are the original', () => {
    const { translation, yaw: turned } = getRootMotion(curve, 0, 0.75);
    const pose = createPose(1);
    sampleClip(curve, 0.75, pose);
    const root = vec3.add([], translation, vec3.transformQuat([], pose, yaw(turned)));
    expectClose(root, [2, 1.5, -1.5], 1e-6);
    expectClose(
      quat.multiply([], yaw(turned), pose.subarray(3, 7)),
      yaw(0.4 + 0.375 * Math.PI),
      1e-6,
    );
  });

  test('four quarter turns come home', () => {
    expectClose(walk(createClipPlayer(curve), 4, 1), [0, 0, 0, 2 * Math.PI]);
  });

  test.each([1, -1])('adds up the same over loops in steps of any size (speed %d)', (speed) => {
    const whole = getRootMotion(curve, 0, 6.3 * speed);
    for (const count of [1, 3, 378]) {
      expectClose(walk(createClipPlayer(curve, { speed }), 6.3 / count, count), [
        ...whole.translation,
        whole.yaw,
      ]);
    }
  });

  test('a clamped clip stops, and a ping-pong comes back', () => {
    const straight = extractRootMotion(createClip({ channels: [slide(0, 0, 3)] }));
    expectClose(walk(createClipPlayer(straight, { wrap: 'clamp' }), 0.7, 5), [3, 0, 0, 0]);
    expectClose(walk(createClipPlayer(straight, { wrap: 'ping-pong' }), 0.7, 5), [1.5, 0, 0, 0]);
  });

  test('cubic keys give their motion too', () => {
    const cubic = (type, size, a, b) => {
      const flat = Array(size).fill(0);
      return createTrack({
        type,
        times: [0, 1],
        values: [flat, a, flat, flat, b, flat].flat(),
        interpolation: 'cubic',
      });
    };
    const channels = [
      { joint: 0, property: 'translation', track: cubic('vec3', 3, [0, 1, 0], [4, 3, 0]) },
      { joint: 0, property: 'rotation', track: cubic('quat', 4, yaw(0), yaw(1)) },
    ];
    const extracted = extractRootMotion(createClip({ channels }), { turn: true });
    const motion = getRootMotion(extracted, 0, 0.5);
    const pose = createPose(1);
    sampleClip(extracted, 0.5, pose);
    expectClose([...motion.translation, motion.yaw], [2, 0, 0, 0.5]);
    expectClose(pose.subarray(0, 7), [0, 2, 0, ...yaw(0)], 1e-6);
  });

  test('a joint that does not move, or a second extraction, is refused', () => {
    expect(() => extractRootMotion(clip, { joint: 3 })).toThrow('joint');
    expect(() => extractRootMotion(curve)).toThrow('clip.rootPath');
  });
});
