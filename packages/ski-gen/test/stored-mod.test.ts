import { fileURLToPath } from 'node:url';
import { loadModFolder } from '@hillock/ski-gen/node';
import { expect, test } from 'vitest';

test('a stored mod of the first release opens whole', async () => {
  const mod = await loadModFolder(fileURLToPath(new URL('fixtures/mod.v1', import.meta.url)));
  expect(mod).toMatchObject({
    tiles: [
      {
        name: 'sand',
        forwardFriction: 0.28,
        sidewayFriction: 9,
        distribution: 0.4,
        ground: true,
        custom: { spray: '#d9a55b' },
      },
    ],
    objects: [{ name: 'cactus', distribution: 0.05, hitbox: { width: 0.5, height: 0.8 } }],
    player: { texture: 'sandboarder.png', gravity: 3.2, steering: 22, turnFriction: 2 },
    warnings: [],
  });
  expect(Object.keys(mod.textures)).toEqual(['cactus.png', 'sand.png', 'sandboarder.png']);
});
