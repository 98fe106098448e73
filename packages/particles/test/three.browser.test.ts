import { createParticles } from '@hillock/particles';
import { createParticleObject } from '@hillock/particles/three';
import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { describe, expect, test } from 'vitest';

const [BLACK, RED, GREEN, BLUE, WHITE] = [
  [0, 0, 0],
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];
const SOFTWARE_WEBGPU = [
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-webgpu-adapter=swiftshader',
];
const RENDERERS = ['WebGLRenderer', 'WebGPURenderer'];
const red = { startColor: [1, 0, 0, 1] };
const green = { startColor: [0, 1, 0, 1] };
const square = { sprite: 'square' };
const inEveryView = (value) => [value, value, value, value];

// The views look from the front, the back and the right, and from the front without perspective.
describeWithChromium('a pool in four split-screen views', () => {
  const openPage = useSite(new URL('site', import.meta.url), {}, SOFTWARE_WEBGPU);
  async function open(renderer) {
    const page = await openPage(`?${renderer}`);
    // With no adapter, WebGPURenderer would fall back to WebGL, and prove less.
    expect(renderer).toContain(await page.evaluate(() => window.backend()));
    return (scene) => page.evaluate((given) => window.draw(given), scene);
  }

  describe.each(RENDERERS)('under %s', (renderer) => {
    test('faces every camera at its true size, shape and colour, and cleans up', async () => {
      const draw = await open(renderer);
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
        expect(rim[0]).toBeLessThan(80);
        expect(corner).toEqual(BLACK);
      }
    });

    test('is sorted for each view within one frame, in one call each', async () => {
      const draw = await open(renderer);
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

    test.each([true, false])(
      'follows the pool and is culled by view, with sort %s',
      async (sort) => {
        const draw = await open(renderer);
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
      },
    );

    test('trails a streak behind a particle as each view sees it move', async () => {
      const draw = await open(renderer);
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

    test.each([true, false])(
      'plays a sprite sheet from its top left, and round again, with flipY %s',
      async (flipY) => {
        const draw = await open(renderer);
        const { frames } = await draw({
          spawns: [{ frameCount: 5, frameRate: 1 }],
          sheet: { flipY },
          steps: [0, 1, 1, 1, 1],
        });
        expect(frames.map(({ colors }) => colors[0][0])).toEqual([RED, GREEN, BLUE, WHITE, RED]);
      },
    );

    test('takes the colour of fog, unless it is added light', async () => {
      const draw = await open(renderer);
      expect((await draw({ spawns: [red], options: square, fog: 1 })).colors).toEqual(
        inEveryView([BLUE]),
      );
      const added = await draw({
        spawns: [red],
        options: { ...square, blending: 'additive' },
        fog: 1,
      });
      expect(added.colors).toEqual(inEveryView([BLACK]));
    });

    test('keeps the hue of a colour past 1', async () => {
      const draw = await open(renderer);
      // Half of sRGB's range is 0.214 of the light, and four times that is 238 of 255.
      const { colors } = await draw({
        spawns: [{ startColor: [1, 0.5, 0], intensity: 4 }],
        options: square,
      });
      expect(colors).toEqual(inEveryView([[255, 238, 0]]));
    });
  });

  test('looks the same under both renderers', async () => {
    const spawns = Array.from({ length: 40 }, (_, i) => ({
      position: [Math.sin(i * 7) * 3, Math.cos(i * 5) * 3, Math.sin(i * 3) * 2],
      velocity: [Math.cos(i), Math.sin(i), Math.sin(i * 2)],
      startColor: [(i % 3) / 2, (i % 5) / 4, (i % 2) / 2 + 0.5, 0.6],
      startSize: 0.5 + (i % 4) / 2,
      rotation: i,
      frame: i,
    }));
    const scenes = [
      { options: { sprite: 'soft' }, fog: 9 },
      { options: { sprite: 'disc', stretch: 1 }, turn: 1 },
      { options: { blending: 'additive' }, fog: 9 },
      { options: { sprite: 'soft' }, sheet: { flipY: false } },
    ];
    const draws = await Promise.all(RENDERERS.map(open));
    for (const scene of scenes) {
      const [a, b] = await Promise.all(
        draws.map((draw) => draw({ ...scene, spawns, whole: true })),
      );
      const isColor = (i) => i % 4 < 3;
      const lit = a.picture.filter((value, i) => isColor(i) && value > 24).length;
      const apart = a.picture.filter(
        (value, i) => isColor(i) && Math.abs(value - b.picture[i]) > 24,
      ).length;
      expect(lit).toBeGreaterThan(1000);
      // Only a disc's rim differs: one renderer smooths it by the pixel, and the other by the texel.
      expect(apart).toBeLessThanOrEqual(scene.options.sprite === 'disc' ? lit / 10 : 0);
    }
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
  expect(create).toThrow(`createParticleObject: ${Object.keys(options)[0]}`);
});
