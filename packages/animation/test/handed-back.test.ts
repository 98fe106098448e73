import {
  createAnimator,
  createBlendSpace,
  createClip,
  createSpriteClip,
  createTrack,
  crossFade,
  defaultFadeOptions,
  extractRootMotion,
  readSpriteSheet,
} from '@hillock/animation';
import { expect, test } from 'vitest';
import { makeDance, makeHuman } from './humans';

const human = makeHuman();
const clip = createClip({
  ...extractRootMotion(makeDance(human), { rig: human.rig }),
  markers: [{ name: 'step', time: 0.5 }],
});
const sprite = createSpriteClip({
  durations: [0.1, 0.2, 0.3],
  frames: [4, 5, 9],
  wrap: 'ping-pong',
  markers: [{ name: 'hit', frame: 2 }],
});
const viaJson = (value) => JSON.parse(JSON.stringify(value));

test.each([
  [
    'a track',
    createTrack,
    createTrack({ type: 'vec3', times: [0, 1], values: [0, 1, 2, 3, 4, 5], wrap: 'repeat' }),
  ],
  ['a clip', createClip, clip],
  [
    'a blend space',
    createBlendSpace,
    createBlendSpace({ points: [{ at: [0, 1], clip }], matchPace: true }),
  ],
  ['a sprite clip', createSpriteClip, sprite],
  [
    "a sheet's clip",
    createSpriteClip,
    readSpriteSheet({ frames: { run1: { frame: { x: 0, y: 0, w: 1, h: 1 } } } }).clips.run,
  ],
])('%s is the options for one like it', (_, create, made) => {
  expect(create(made)).toEqual(made);
  expect(create({ ...made, wrap: 'clamp' })).toEqual({ ...made, wrap: 'clamp' });
});

test('a sprite clip survives JSON, and its markers keep to their frames at other durations', () => {
  expect(createSpriteClip(viaJson(sprite))).toEqual(sprite);
  expect(createSpriteClip({ ...sprite, durations: [1, 1, 1] })).toMatchObject({
    duration: 3,
    markers: [{ name: 'hit', time: 2 }],
  });
});

test('the default fade survives JSON', () => {
  const animator = createAnimator({ states: { idle: {}, run: {} } });
  crossFade(animator, 'run', viaJson(defaultFadeOptions));
  expect(animator.layers[0].state).toBe('run');
});

test.each([
  ['"durations"', () => createSpriteClip({ durations: [1], duration: 2 })],
  [
    'parameter',
    () =>
      createAnimator({
        rig: human.rig,
        parameters: { speed: 0 },
        states: { run: { clip, parameter: 'speed' } },
      }),
  ],
])('what would have no effect is refused: %s', (name, create) => {
  expect(create).toThrow(name);
});
