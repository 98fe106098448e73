import { createParticles } from '@hillock/particles';
import { createParticleObject } from '@hillock/particles/three';
import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { expect, test } from 'vitest';

const [BLACK, RED, GREEN, BLUE, WHITE] = [
  [0, 0, 0],
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];
const red = { startColor: [1, 0, 0, 1] };
const green = { startColor: [0, 1, 0, 1] };
const square = { sprite: 'square' };
const inEveryView = (value) => [value, value, value, value];

// The views look from the front, the back and the right, and from the front without perspective.
describeWithChromium('a pool in four split-screen views', () => {
  const openPage = useSite(new URL('site', import.meta.url));
  async function open() {
    const page = await openPage();
    return (scene) => page.evaluate((given) => window.draw(given), scene);
  }

  test('faces every camera at its true size, shape and colour, and cleans up', async () => {
    const draw = await open();
    const probes = [
      [0, 0],
      [1.7, 0],
      [1.7, 1.7],
      [2.2, 0],
    ];
    const spawns = [{ startColor: [1, 0.4, 0.2, 1] }];
    const orange = [255, 102, 51];
    const squares = await draw({ spawns, probes, options: square });
    expect(squares.colors).toEqual(inEveryView([orange, orange, orange, BLACK]));
    expect(squares.left).toBe(0);

    const discs = await draw({ spawns, probes, options: { sprite: 'disc' } });
    expect(discs.colors).toEqual(inEveryView([orange, orange, BLACK, BLACK]));

    const turned = await draw({ spawns: [{ rotation: Math.PI / 4 }], probes, options: square });
    expect(turned.colors).toEqual(inEveryView([WHITE, WHITE, BLACK, WHITE]));

    for (const [middle, rim, corner] of (await draw({ spawns, probes })).colors) {
      expect(middle[0]).toBeGreaterThan(250);
      expect(rim[0]).toBeGreaterThan(0);
      expect(rim[0]).toBeLessThan(50);
      expect(corner).toEqual(BLACK);
    }
  });

  test('is sorted for each view within one frame, in one call each', async () => {
    const draw = await open();
    const spawns = [
      { ...red, position: [-0.1, 0, 1] },
      { ...green, position: [0.1, 0, -1] },
    ];
    const { frames } = await draw({ spawns, options: square, steps: [0, 0] });
    for (const frame of frames)
      expect(frame).toEqual({ calls: inEveryView(1), colors: [[RED], [GREEN], [GREEN], [RED]] });

    const turned = await draw({ spawns, options: square, turn: Math.PI });
    expect(turned.colors).toEqual([[GREEN], [RED], [RED], [GREEN]]);
    const added = await draw({ spawns, options: { ...square, blending: 'additive' } });
    expect(added.colors).toEqual(inEveryView([[255, 255, 0]]));
  });

  test.each([true, false])('follows the pool and is culled by view, with sort %s', async (sort) => {
    const draw = await open();
    const { frames } = await draw({
      spawns: [{ ...red, position: [0, 0, 30], velocity: [0, 0, -30], lifetime: 2 }],
      options: { ...square, sort },
      steps: [0, 1, 1],
    });
    expect(frames).toEqual([
      { calls: [0, 1, 0, 0], colors: [[BLACK], [RED], [BLACK], [BLACK]] },
      { calls: inEveryView(1), colors: inEveryView([RED]) },
      { calls: inEveryView(0), colors: inEveryView([BLACK]) },
    ]);
  });

  test('trails a streak behind a particle as each view sees it move', async () => {
    const draw = await open();
    const { colors } = await draw({
      spawns: [{ velocity: [3, 0, 0], startSize: 1 }],
      options: { ...square, stretch: 1 },
      probes: [
        [-3, 0],
        [0, 0],
        [3, 0],
      ],
    });
    expect(colors).toEqual([
      [WHITE, WHITE, BLACK],
      [BLACK, WHITE, WHITE],
      [BLACK, WHITE, BLACK],
      [WHITE, WHITE, BLACK],
    ]);
  });

  test('plays a sprite sheet from its top left, and round again', async () => {
    const draw = await open();
    const { frames } = await draw({
      spawns: [{ frameCount: 5, frameRate: 1 }],
      sheet: true,
      steps: [0, 1, 1, 1, 1],
    });
    expect(frames.map(({ colors }) => colors[0][0])).toEqual([RED, GREEN, BLUE, WHITE, RED]);
  });

  test('takes the colour of fog, unless it is added light', async () => {
    const draw = await open();
    expect((await draw({ spawns: [red], options: square, fog: true })).colors).toEqual(
      inEveryView([BLUE]),
    );
    const added = await draw({
      spawns: [red],
      options: { ...square, blending: 'additive' },
      fog: true,
    });
    expect(added.colors).toEqual(inEveryView([BLACK]));
  });
});

test.each([
  { sprite: 'star' },
  { blending: 2 },
  { sort: 1 },
  { stretch: -1 },
  { map: 'a.png' },
  { rows: 0 },
])('drawing with %o is a mistake', (options) => {
  const create = () => createParticleObject(createParticles({ capacity: 1 }), options);
  expect(create).toThrow(`createParticleObject: ${Object.keys(options)[0]} must be`);
});
