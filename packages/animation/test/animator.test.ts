import {
  createAnimator,
  createBlendSpace,
  createClip,
  createPose,
  createSpriteClip,
  createTrack,
  crossFade,
  drainEvents,
  extractRootMotion,
  fireTrigger,
  setParameter,
  stepAnimator,
} from '@hillock/animation';
import { expectClose } from '@hillock/test-kit/expect-close';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hold, slide, turn, yaw } from './clips';

const STATES = {
  idle: { clip: hold(0) },
  run: { clip: hold(10) },
  jump: { clip: hold(20, { wrap: 'clamp' }) },
};
const create = (options) => createAnimator({ restPose: createPose(2), states: STATES, ...options });

function xAfter(animator, dt) {
  stepAnimator(animator, dt);
  return animator.pose[0];
}

describe('the state machine', () => {
  const runner = () =>
    create({
      parameters: { speed: 0, grounded: true },
      transitions: [
        { to: 'jump', trigger: 'jump', fade: 0 },
        { from: 'idle', to: 'run', when: { speed: { above: 1 }, grounded: true }, fade: 1 },
        { from: ['run'], to: 'idle', when: { speed: { atMost: 1 } }, after: 2, fade: 0 },
        { from: 'jump', to: 'idle', finished: true, fade: 0.5 },
      ],
    });

  test('starts posed in its first state, or in the one named', () => {
    expect(runner().layers).toEqual([{ name: 'base', state: 'idle', phase: 0, weight: 1 }]);
    expect(create({ initial: 'run' }).pose[0]).toBe(10);
  });

  test('takes a transition on the step in which all its conditions hold', () => {
    const animator = runner();
    setParameter(animator, 'speed', 1);
    expect(xAfter(animator, 0.25)).toBe(0);
    setParameter(animator, 'speed', 2);
    setParameter(animator, 'grounded', false);
    expect(xAfter(animator, 0.25)).toBe(0);
    setParameter(animator, 'grounded', true);
    expect(xAfter(animator, 0.25)).toBe(2.5);
    expect(drainEvents(animator)).toEqual([
      { type: 'state-entered', layer: 'base', state: 'run', from: 'idle' },
    ]);
    setParameter(animator, 'speed', 0);
    expect([xAfter(animator, 1.7), xAfter(animator, 0.05)]).toEqual([10, 0]);
  });

  test.each([1, 5, 180])('leaves a finished state at the very instant, in %i steps', (count) => {
    const animator = runner();
    fireTrigger(animator, 'jump');
    for (let i = 0; i < count; i++) stepAnimator(animator, 1.25 / count);
    expect([animator.pose[0], animator.layers[0].phase]).toEqual([10, 0.25]);
    expect(drainEvents(animator).map(({ type, state }) => `${type} ${state}`)).toEqual([
      'state-entered jump',
      'finished jump',
      'state-entered idle',
    ]);
  });

  test('a trigger beats later transitions, starts its state again, and lasts one step', () => {
    const animator = runner();
    setParameter(animator, 'speed', 5);
    const phases = [true, false, true].map((fires) => {
      if (fires) fireTrigger(animator, 'jump');
      expect(xAfter(animator, 0.25)).toBe(20);
      return animator.layers[0].phase;
    });
    expect(phases).toEqual([0.25, 0.5, 0.25]);
  });

  test('a looping state is finished after one pass', () => {
    const animator = create({
      transitions: [{ from: 'idle', to: 'run', finished: true, fade: 0 }],
    });
    expect([xAfter(animator, 0.9), xAfter(animator, 0.1)]).toEqual([0, 10]);
  });

  test.each([1, 0.7, 3, -1, -0.7])(
    'a loop left after one pass at speed %d starts no second',
    (speed) => {
      const markers = [
        { name: 'first', time: 0 },
        { name: 'last', time: 0.7 },
      ];
      const clip = createClip({ channels: [slide(0, 0, 1, 0.7)], markers });
      const heard = (steps, transition) => {
        const animator = create({
          states: { swing: { clip, speed }, idle: {} },
          transitions: [{ from: 'swing', to: 'idle', finished: true, ...transition }],
        });
        for (let i = 0; i < steps; i++) stepAnimator(animator, 4 / steps);
        return drainEvents(animator).map(({ name, state }) => name ?? state);
      };
      const pass = speed > 0 ? ['first', 'last'] : ['last', 'first'];
      for (const steps of [1, 96, 240]) {
        expect(heard(steps)).toEqual([...pass, 'idle']);
        const after = 1.05 / Math.abs(speed);
        expect(heard(steps, { after })).toEqual([...pass, pass[0], 'idle']);
      }
    },
  );

  test('transitions that always hold take one step each, and tiny waits end', () => {
    const cycle = (after) =>
      create({
        transitions: [
          { from: 'idle', to: 'run', after, fade: 0 },
          { from: 'run', to: 'idle', after, fade: 0 },
        ],
      });
    const animator = cycle(0);
    expect([1, 2, 3].map(() => xAfter(animator, 1))).toEqual([10, 0, 10]);
    const frantic = cycle(1e-8);
    stepAnimator(frantic, 3600);
    expect([drainEvents(frantic).length, frantic.events.dropped]).toEqual([1024, 0]);
  });

  test('of the transitions from any state that hold, the first listed wins and stays', () => {
    const animator = create({
      parameters: { dead: true, speed: 2 },
      transitions: [
        { to: 'idle', trigger: 'revive' },
        { to: 'jump', when: { dead: true } },
        { to: 'run', when: { speed: { above: 1 } } },
        { to: 'run', trigger: 'hit' },
      ],
    });
    const stateAfter = (trigger) => {
      if (trigger) fireTrigger(animator, trigger);
      stepAnimator(animator, 0.1);
      return animator.layers[0].state;
    };
    expect([null, null, 'hit', null, 'revive'].map(stateAfter).join()).toBe(
      'jump,jump,jump,jump,idle',
    );
    setParameter(animator, 'dead', false);
    expect([null, null].map(stateAfter)).toEqual(['run', 'run']);
  });

  test('one drain a step loses no event, and an explicit maxEvents is kept to', () => {
    const markers = Array.from({ length: 100 }, (_, i) => ({
      name: 'tick',
      time: (i + 0.5) / 100,
    }));
    const states = { busy: { clip: hold(0, { markers }) } };
    const layers = [{ name: 'more', states }];
    const [free, bounded] = [create({ states, layers }), create({ states, layers, maxEvents: 10 })];
    for (const animator of [free, bounded]) stepAnimator(animator, 5);
    expect([drainEvents(free).length, free.events.dropped]).toEqual([1000, 0]);
    expect([drainEvents(bounded).length, bounded.events.dropped]).toEqual([10, 990]);
    for (let i = 0; i < 20; i++) stepAnimator(free, 5);
    expect(drainEvents(free).length).toBe(1000);
  });

  test('a crossFade between a busy step and its drain loses no event', () => {
    const markers = Array.from({ length: 200 }, (_, i) => ({ name: 'tick', time: (i + 1) / 250 }));
    const animator = create({ states: { busy: { clip: hold(0, { markers }) }, idle: {} } });
    stepAnimator(animator, 0.9);
    crossFade(animator, 'idle');
    expect([drainEvents(animator).length, animator.events.dropped]).toEqual([201, 0]);
  });

  test('a parameter can set the speed, and a negative one plays from the end', () => {
    const clip = createClip({ channels: [slide(0, 0, 8)], wrap: 'clamp' });
    const animator = create({
      parameters: { pace: -2 },
      states: { rewind: { clip, speed: 'pace' } },
    });
    expect([animator.pose[0], xAfter(animator, 0.125)]).toEqual([8, 6]);
  });

  test.each([
    [{ states: {} }, 'states'],
    [{ states: { idle: hold(0) } }, 'states.idle'],
    [{ initial: 'constructor' }, 'initial'],
    [{ transitions: [{ to: 'fly' }] }, 'transitions[0].to'],
    [{ transitions: [{ to: 'run', when: { sped: 1 } }] }, 'transitions[0].when'],
    [{ parameters: { a: 0 }, transitions: [{ to: 'run', when: { a: { over: 1 } } }] }, 'when.a'],
    [{ transitions: [{ to: 'run', condition: {} }] }, '"when"'],
    [{ states: { idle: { clip: hold(0), loop: true } } }, '"wrap"'],
    [{ restPose: [] }, 'restPose.length'],
    [{ layers: [{ name: 'base', states: STATES }] }, 'layers[0].name'],
    [{ layers: [{ name: 'arms', states: STATES, mask: [1] }] }, 'layers[0].mask'],
  ])('a mistake in the description is named (%#)', (options, message) => {
    expect(() => create(options)).toThrow(message);
  });

  test('unknown names and bad weights are refused, and change nothing', () => {
    const animator = runner();
    expect(() => setParameter(animator, 'sped', 1)).toThrow('"speed"');
    expect(() => setParameter(animator, 'speed', NaN)).toThrow('setParameter: value');
    expect(() => fireTrigger(animator, 'duck')).toThrow('fireTrigger: name');
    expect(() => crossFade(animator, 'run', { layer: 'arms' })).toThrow('crossFade: layer');
    animator.layers[0].weight = NaN;
    expect(() => stepAnimator(animator, 0.1)).toThrow('stepAnimator: layers[0].weight');
    expect(animator.layers[0].phase).toBe(0);
  });
});

describe('cross-fades', () => {
  test('follow their easing, and asking for the current state does nothing', () => {
    const animator = create();
    crossFade(animator, 'run', { fade: 1, easing: 'quad-in' });
    expect(xAfter(animator, 0.5)).toBe(2.5);
    crossFade(animator, 'run', { fade: 0 });
    expect(xAfter(animator, 0.25)).toBe(5.625);
  });

  test('never jump, however often they are interrupted', () => {
    const request = fc.tuple(fc.constantFrom('idle', 'run', 'jump'), fc.nat(3));
    const isSmooth = (requests) => {
      const animator = create();
      for (const [state, steps] of requests) {
        const before = animator.pose[0];
        crossFade(animator, state, { fade: 1, restart: true });
        expect(xAfter(animator, 0)).toBeCloseTo(before, 5);
        for (let i = 0; i < steps; i++) stepAnimator(animator, 0.02);
      }
      expect(xAfter(animator, 1)).toBe({ idle: 0, run: 10, jump: 20 }[requests.at(-1)[0]]);
    };
    fc.assert(fc.property(fc.array(request, { minLength: 30 }), isSmooth), {
      seed: 1,
      numRuns: 50,
    });
  });

  test('take a joint that the new clip leaves alone back to rest, and blend morph weights', () => {
    const track = createTrack({ type: 'scalar', times: [0], values: [1] });
    const smile = createClip({ channels: [slide(1, 4, 4)], morphs: [{ target: 1, track }] });
    const animator = create({
      states: { smile: { clip: smile }, idle: STATES.idle },
      restMorphWeights: [0.25, 0],
    });
    crossFade(animator, 'idle', { fade: 1 });
    stepAnimator(animator, 0.25);
    expect([animator.pose[10], ...animator.morphWeights]).toEqual([3, 0.25, 0.75]);
  });

  test('fire only the markers of the current state', () => {
    const marked = (name) => ({ clip: hold(0, { markers: [{ name, time: 0.5 }] }) });
    const animator = create({ states: { a: marked('old'), b: marked('new') } });
    crossFade(animator, 'b', { fade: 1 });
    stepAnimator(animator, 0.6);
    expect(drainEvents(animator).slice(1)).toEqual([
      { type: 'marker', name: 'new', time: 0.5, layer: 'base', state: 'b' },
    ]);
  });
});

test('a cross-fade that keeps the phase holds two clips of different lengths in step', () => {
  // Each clip shows its own phase, the first on joint 0 and the second on joint 1.
  const states = {
    walk: { clip: createClip({ channels: [slide(0, 0, 1, 2)] }) },
    run: { clip: createClip({ channels: [slide(1, 0, 1, 0.8)] }) },
  };
  const animator = create({ states });
  stepAnimator(animator, 0.5);
  crossFade(animator, 'run', { fade: 0.4, keepPhase: true });
  expect(animator.layers[0].phase).toBe(0.25);
  for (let i = 0; i < 4; i++) stepAnimator(animator, 0.05);
  const { phase } = animator.layers[0];
  expect(phase).toBeGreaterThan(0.25 + 0.2 / 2);
  expectClose([animator.pose[0], animator.pose[10]], [phase / 2, phase / 2], 1e-6);
});

describe('sprite clips as states', () => {
  const walk = createSpriteClip({
    durations: [0.1, 0.1, 0.1],
    frames: [4, 5, 6],
    wrap: 'ping-pong',
  });
  const markers = [{ name: 'hit', frame: 1 }];
  const punch = createSpriteClip({ durations: [0.1, 0.1], frames: [8, 9], wrap: 'clamp', markers });
  const framesOf = (animator, count) =>
    Array.from({ length: count }, () => {
      const { frame } = animator;
      stepAnimator(animator, 0.1);
      return frame;
    }).join('');

  test('need no rest pose, and show their frame', () => {
    expect(framesOf(createAnimator({ states: { walk: { clip: walk } } }), 8)).toBe('45654565');
  });

  test('fire their markers, and finish', () => {
    const animator = createAnimator({
      states: { punch: { clip: punch }, walk: { clip: walk } },
      transitions: [{ from: 'punch', to: 'walk', finished: true }],
    });
    expect(framesOf(animator, 4)).toBe('8945');
    expect(drainEvents(animator).map(({ name, type }) => name ?? type)).toEqual([
      'hit',
      'finished',
      'state-entered',
    ]);
  });

  test('on a later layer show over those below', () => {
    const layers = [{ name: 'attack', states: { none: {}, punch: { clip: punch } } }];
    const animator = createAnimator({ states: { walk: { clip: walk } }, layers });
    expect(animator.frame).toBe(4);
    crossFade(animator, 'punch', { layer: 'attack' });
    expect(animator.frame).toBe(8);
  });
});

describe('layers', () => {
  test('a masked layer replaces only its joints, by its weight', () => {
    const clip = createClip({ channels: [slide(0, 4, 4), slide(1, 4, 4)] });
    const animator = create({
      initial: 'run',
      layers: [{ name: 'arms', mask: [0, 1], states: { wave: { clip } } }],
    });
    expect([animator.pose[0], animator.pose[10]]).toEqual([10, 4]);
    animator.layers[1].weight = 0.25;
    expect([xAfter(animator, 0), animator.pose[10]]).toEqual([10, 1]);
  });

  test('a weight or mask that overshoots counts as 0 or 1', () => {
    const states = { wave: { clip: createClip({ channels: [slide(0, 4, 4), slide(1, 4, 4)] }) } };
    const layers = [{ name: 'arms', weight: 1.5, mask: [0.5, 2], states }];
    const animator = create({ initial: 'run', layers });
    expect([animator.pose[0], animator.pose[10]]).toEqual([7, 4]);
    for (const [weight, expected] of [
      [1.1, [7, 4]],
      [0.5, [8.5, 2]],
      [-0.1, [10, 0]],
    ]) {
      animator.layers[1].weight = weight;
      expect([xAfter(animator, 0), animator.pose[10]]).toEqual(expected);
    }
  });

  test('an additive flinch goes on top of any pose, and fades to nothing', () => {
    const restPose = createPose(1);
    restPose[0] = 1;
    const flinch = createClip({ channels: [slide(0, 3, 3), turn(0, 0.5, 0.5)], wrap: 'clamp' });
    const animator = create({
      restPose,
      states: { run: { clip: createClip({ channels: [slide(0, 10, 10), turn(0, 1, 1)] }) } },
      layers: [
        {
          name: 'hits',
          additive: true,
          states: { none: {}, flinch: { clip: flinch } },
          transitions: [
            { to: 'flinch', trigger: 'hit', fade: 0 },
            { from: 'flinch', to: 'none', finished: true, fade: 1 },
          ],
        },
      ],
    });
    fireTrigger(animator, 'hit');
    for (const [dt, x, angle] of [
      [0.5, 12, 1.5],
      [1, 11, 1.25],
      [1, 10, 1],
    ]) {
      stepAnimator(animator, dt);
      expectClose(animator.pose, [x, 0, 0, ...yaw(angle), 1, 1, 1], 1e-6);
    }
  });
});

describe('a blend space as a state', () => {
  const stride = (metres, seconds, name) =>
    extractRootMotion(
      createClip({
        channels: [slide(0, 0, metres, seconds), slide(1, 0, 1, seconds)],
        markers: [{ name, time: seconds / 2 }],
      }),
    );
  const blendSpace = createBlendSpace({
    points: [
      { at: 0, clip: stride(2, 2, 'walk') },
      { at: 1, clip: stride(6, 1, 'run') },
    ],
  });
  const states = { move: { blendSpace, parameter: 'effort' }, idle: STATES.idle };

  test('keeps its clips in step, and fires the markers of the heavier one', () => {
    const animator = create({ parameters: { effort: 0.75 }, states });
    stepAnimator(animator, 1.25 * 2.25);
    expect(animator.pose[10]).toBeCloseTo(0.25, 6);
    expect(animator.rootMotion.translation[0]).toBeCloseTo(5 * 2.25, 6);
    expect(drainEvents(animator).map(({ name }) => name)).toEqual(['run', 'run']);
    setParameter(animator, 'effort', 0);
    stepAnimator(animator, 0);
    expect(animator.pose[10]).toBeCloseTo(0.25, 6);
  });

  test.each([1, 120])('root motion fades out with its state, in %i steps', (count) => {
    const animator = create({ parameters: { effort: 1 }, states });
    crossFade(animator, 'idle', { fade: 1 });
    let travelled = 0;
    for (let i = 0; i < count; i++) {
      stepAnimator(animator, 2 / count);
      travelled += animator.rootMotion.translation[0];
    }
    expect(travelled).toBeCloseTo(3, 6);
  });
});
