import { Document } from '@gltf-transform/core';
import { EXTMeshGPUInstancing } from '@gltf-transform/extensions';
import { readGltfGeometry } from '@hillock/physics/gltf';
import { readThreeGeometry } from '@hillock/physics/three';
import * as THREE from 'three';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { describe, expect, test } from 'vitest';
import { createDice, trianglesIn, yawOf } from './shapes';

const CORNERS = [0, 0, 0, 0, 0, 1, 1, 0, 0];
const textOf = (geometry) =>
  trianglesIn(geometry).map((triangle) =>
    triangle.map((point) => point.map((part) => +part.toFixed(4))).join(' '),
  );
/** The y of each triangle's normal, by its winding. */
const facingOf = (geometry) =>
  trianglesIn(geometry).map(([a, b, c]) =>
    Math.sign((b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2])),
  );

describe('three.js', () => {
  const geometryOf = (attribute = new THREE.Float32BufferAttribute(CORNERS, 3)) =>
    new THREE.BufferGeometry().setAttribute('position', attribute);

  test('meshes come in the world, under parents that have not been updated, and keep their facing', () => {
    const mesh = new THREE.Mesh(geometryOf());
    const [group, scene] = [new THREE.Group().add(mesh), new THREE.Scene()];
    scene.add(group).position.y = 5;
    group.scale.set(-2, 1, 3);
    mesh.position.x = 1;
    const geometry = readThreeGeometry(group);
    expect([textOf(geometry), facingOf(geometry)]).toEqual([['-4,5,0 -2,5,3 -2,5,0'], [1]]);
  });

  test('interleaved, quantised, indexed and partly drawn meshes are read', () => {
    const interleaved = new THREE.InterleavedBuffer(
      Float32Array.of(9, 0, 0, 0, 9, 0, 0, 1, 9, 1, 0, 0),
      4,
    );
    const part = geometryOf().setIndex([2, 2, 2, 0, 1, 2, 1, 1, 1]);
    part.setDrawRange(3, 3);
    for (const geometry of [
      geometryOf(new THREE.InterleavedBufferAttribute(interleaved, 3, 1)),
      geometryOf(
        new THREE.Int16BufferAttribute(
          CORNERS.map((value) => value * 32767),
          3,
          true,
        ),
      ),
      part,
    ]) {
      expect(textOf(readThreeGeometry(new THREE.Mesh(geometry)))).toEqual(['0,0,0 0,0,1 1,0,0']);
    }
  });

  test('each instance in use is read, of an instanced mesh or a batch', () => {
    const instanced = new THREE.InstancedMesh(geometryOf(), undefined, 3);
    const batch = new THREE.BatchedMesh(4, 9, 9);
    batch.addGeometry(geometryOf().scale(5, 5, 5));
    const shape = batch.addGeometry(geometryOf());
    batch.addInstance(shape);
    for (const i of [0, 1]) {
      instanced.setMatrixAt(i, new THREE.Matrix4().makeTranslation(0, i, 0));
      batch.setMatrixAt(batch.addInstance(shape), new THREE.Matrix4().makeTranslation(0, i, 0));
    }
    instanced.count = 2;
    batch.deleteInstance(0);
    for (const object of [instanced, batch]) {
      object.position.z = 2;
      expect(textOf(readThreeGeometry(object))).toEqual(['0,0,2 0,0,3 1,0,2', '0,1,2 0,1,3 1,1,2']);
    }
  });

  test('lines, points and what the filter refuses are left out, and hidden meshes are not', () => {
    const [hidden, grass] = [new THREE.Mesh(geometryOf()), new THREE.Mesh(geometryOf())];
    hidden.visible = false;
    const others = [
      new THREE.Line(geometryOf()),
      new THREE.Points(geometryOf()),
      new LineSegments2(),
      new THREE.Sprite(),
      new THREE.Mesh(),
    ];
    const scene = new THREE.Scene().add(hidden, grass, ...others);
    expect(readThreeGeometry(scene, { filter: (object) => object !== grass }).indices).toHaveLength(
      3,
    );
  });

  test('bad numbers and too many triangles are refused by their place', () => {
    const named = (geometry) => Object.assign(new THREE.Mesh(geometry), { name: 'Rock' });
    expect(() =>
      readThreeGeometry(
        named(geometryOf(new THREE.Float32BufferAttribute(CORNERS.with(4, Number.NaN), 3))),
      ),
    ).toThrow(/vertex 1 of "Rock"/);
    expect(() => readThreeGeometry(named(geometryOf().setIndex([0, 1, 3])))).toThrow(
      /index 2 of "Rock"/,
    );
    expect(() => readThreeGeometry(named(geometryOf()).translateX(Infinity))).toThrow(/"Rock"/);
    expect(() =>
      readThreeGeometry(
        new THREE.InstancedMesh(new THREE.PlaneGeometry(1, 1, 100, 100), undefined, 251),
      ),
    ).toThrow(/5000000/);
    expect(() => readThreeGeometry({ scene: new THREE.Scene() })).toThrow(TypeError);
  });
});

describe('glTF', () => {
  function build({
    positions = Float32Array.from(CORNERS),
    indices,
    mode = 4,
    normalized = false,
  } = {}) {
    const document = new Document();
    const accessor = (type, array) => document.createAccessor().setType(type).setArray(array);
    const primitive = document
      .createPrimitive()
      .setMode(mode)
      .setAttribute('POSITION', accessor('VEC3', positions).setNormalized(normalized));
    if (indices) primitive.setIndices(accessor('SCALAR', Uint16Array.from(indices)));
    const node = document.createNode('Rock').setMesh(document.createMesh().addPrimitive(primitive));
    const parent = document.createNode().addChild(node);
    document.createScene().addChild(parent);
    return { document, node, parent, accessor };
  }

  test('nodes come in the world, mirrored or quantised, and only those of the scene', () => {
    const { document, node, parent } = build({
      positions: Int8Array.from(CORNERS, (value) => value * 127),
      normalized: true,
    });
    parent.setScale([-2, 1, 3]).setTranslation([0, 5, 0]);
    node.setTranslation([1, 0, 0]);
    document.createScene().addChild(document.createNode().setMesh(node.getMesh()));
    expect(textOf(readGltfGeometry(document))).toEqual(['-4,5,0 -2,5,3 -2,5,0']);
    expect(
      readGltfGeometry(document, { filter: (each) => each.getName() !== 'Rock' }).indices,
    ).toHaveLength(0);
  });

  test.each([
    ['a strip', 5, [0, 1, 2, 3, 4], [1, 1, 1]],
    ['a fan', 6, [1, 3, 4, 2, 0], [1, 1, 1]],
    ['points', 0, undefined, []],
    ['a line strip', 3, undefined, []],
  ])('%s gives its triangles, all facing one way', (_, mode, indices, facing) => {
    const positions = Float32Array.of(0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 1, 2, 0, 0);
    expect(facingOf(readGltfGeometry(build({ positions, indices, mode }).document))).toEqual(
      facing,
    );
  });

  test('each instance of a node is read', () => {
    const { document, node, accessor } = build();
    const instances = document.createExtension(EXTMeshGPUInstancing).createInstancedMesh();
    instances.setAttribute('TRANSLATION', accessor('VEC3', Float32Array.of(0, 0, 0, 0, 1, 0)));
    instances.setAttribute(
      'ROTATION',
      accessor('VEC4', Float32Array.of(0, 0, 0, 1, ...yawOf(Math.PI / 2))),
    );
    node
      .setExtension('EXT_mesh_gpu_instancing', instances)
      .setScale([2, 2, 2])
      .setTranslation([1, 0, 0]);
    expect(textOf(readGltfGeometry(document))).toEqual(['1,0,0 1,0,2 3,0,0', '1,2,0 3,2,0 1,2,-2']);
  });

  test('fuzz: any numbers give sound triangles, or are refused by their place', () => {
    const { between, pick } = createDice(1);
    const outcomes = new Set();
    for (let run = 0; run < 300 * Number(process.env.HILLOCK_FUZZ ?? 1); run++) {
      const value = () => (between(0, 40) < 1 ? pick(Number.NaN, Infinity, 1e30) : between(-9, 9));
      const positions = Float32Array.from({ length: 3 * pick(1, 4, 6) }, value);
      const indices = pick(
        undefined,
        Array.from({ length: pick(1, 3, 7) }, () => between(0, 4.3)),
      );
      const { document, node } = build({ positions, indices, mode: pick(4, 5, 6) });
      node.setScale([value(), value(), value()]);
      let geometry;
      try {
        geometry = readGltfGeometry(document);
      } catch (error) {
        expect([error.name, error.message.includes('"Rock"')]).toEqual(['RangeError', true]);
      }
      if (geometry)
        expect(trianglesIn(geometry).flat(2).filter(Number.isFinite)).toHaveLength(
          geometry.indices.length * 3,
        );
      outcomes.add(!geometry);
    }
    expect(outcomes.size).toBe(2);
  });
});
