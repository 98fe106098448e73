// Other people's levels, against Recast and three-mesh-bvh.
import { createLevel, createMesh, raycast } from '@hillock/physics';
import { readGltfGeometry } from '@hillock/physics/gltf';
import { LEVEL_FILES, readLevelDocument, readLevelGeometry } from '@hillock/test-kit/levels';
import { describeWithData } from '@hillock/test-kit/requirements';
import { Box3, BufferAttribute, BufferGeometry, DoubleSide, Matrix4, Ray, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { beforeAll, describe, expect, test } from 'vitest';
import { findRoutes, SIZE, walkRoute } from './routes';
import { createDice, plus, trianglesIn } from './shapes';
import { RUNS } from './stage';

async function open(file) {
  const geometry = await readLevelGeometry(file);
  const drawn = new BufferGeometry().setAttribute(
    'position',
    new BufferAttribute(geometry.positions, 3),
  );
  const peer = new MeshBVH(drawn.setIndex(new BufferAttribute(geometry.indices.slice(), 1)));
  return { geometry, peer, level: createLevel({ scenery: [{ mesh: createMesh(geometry) }] }) };
}

describeWithData('levels', 'real levels', () => {
  describe.each(LEVEL_FILES)('on %s', (file) => {
    let geometry, peer, level;
    beforeAll(async () => {
      ({ geometry, peer, level } = await open(file));
    });

    test('a character walks the routes that Recast finds, and cuts no triangle', async () => {
      const [box, identity] = [new Box3(), new Matrix4()];
      let cuts = 0;
      function lookForCuts({ position }) {
        box.min.fromArray(plus(position, [-SIZE[0] / 2, 0, -SIZE[2] / 2])).addScalar(1e-3);
        box.max.fromArray(plus(position, [SIZE[0] / 2, SIZE[1], SIZE[2] / 2])).addScalar(-1e-3);
        if (peer.intersectsBox(box, identity)) cuts++;
      }
      const routes = await findRoutes(geometry, 15 * RUNS);
      const failures = routes.filter((route) => !walkRoute(level, route, lookForCuts).arrived);
      expect([failures, cuts]).toEqual([[], 0]);
    });

    test('rays agree with three-mesh-bvh', () => {
      const triangles = trianglesIn(geometry);
      const { between, vector } = createDice(file);
      let hits = 0;
      for (let i = 0; i < 600 * RUNS; i++) {
        const origin = plus(triangles[Math.floor(between(0, triangles.length))][0], vector(3));
        const direction = new Vector3(...vector(1)).normalize();
        const expected = peer.raycastFirst(new Ray(new Vector3(...origin), direction), DoubleSide);
        const hit = raycast(level, origin, direction.toArray(), Infinity);
        expect(hit?.distance ?? -1).toBeCloseTo(expected?.distance ?? -1, 6);
        if (hit) hits++;
      }
      expect(hits).toBeGreaterThan(150);
    });
  });

  test('a Blender export reads as its nodes place it', async () => {
    const [read, expected] = [
      readGltfGeometry(await readLevelDocument()),
      await readLevelGeometry('bridges.glb'),
    ];
    const textOf = (geometry) =>
      trianglesIn(geometry)
        .map((triangle) =>
          triangle
            .map((point) => point.map((part) => part.toFixed(2)))
            .sort()
            .join(),
        )
        .sort();
    expect(textOf(read)).toEqual(textOf(expected));
  });
});
