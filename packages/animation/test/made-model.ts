import { Document } from '@gltf-transform/core';
import { mat4, quat } from 'gl-matrix';

/**
 * A skinned strip, 2 tall, with two morph targets. Its joints are listed children first, under a
 * scaled node that is no joint, with another such node between them.
 */
export function makeModel(interpolation) {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, numbers, Kind = Float32Array) =>
    document.createAccessor().setType(type).setArray(Kind.from(numbers.flat())).setBuffer(buffer);

  const tip = document.createNode('tip').setTranslation([0, 0.25, 0]);
  const spacer = document.createNode('spacer').setTranslation([0, 0.25, 0]).addChild(tip);
  const base = document.createNode('base').addChild(spacer);
  const holder = document.createNode('holder').setScale([2, 2, 2]).addChild(base);
  const binds = [tip, base].map((node) => mat4.invert([], node.getWorldMatrix()));
  const skin = document
    .createSkin()
    .addJoint(tip)
    .addJoint(base)
    .setInverseBindMatrices(accessor('MAT4', binds));

  const points = [0, 1, 2].flatMap((y) => [
    [-0.2, y, 0],
    [0.2, y, 0],
  ]);
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', points))
    .setAttribute(
      'JOINTS_0',
      accessor(
        'VEC4',
        points.map(() => [0, 1, 0, 0]),
        Uint8Array,
      ),
    )
    .setAttribute(
      'WEIGHTS_0',
      accessor(
        'VEC4',
        points.map(([, y]) => [y / 2, 1 - y / 2, 0, 0]),
      ),
    )
    .setIndices(accessor('SCALAR', [0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5], Uint16Array));
  for (const offsets of [points.map(([x]) => [x, 0, 0]), points.map(() => [0.1, 0, 0])]) {
    primitive.addTarget(
      document.createPrimitiveTarget().setAttribute('POSITION', accessor('VEC3', offsets)),
    );
  }
  const mesh = document.createMesh().addPrimitive(primitive).setWeights([0.25, 0]);
  const strip = document.createNode('strip').setMesh(mesh).setSkin(skin);
  document.createScene().addChild(holder).addChild(strip).addChild(document.createNode('scenery'));

  const animation = document.createAnimation('bend');
  const animate = (node, path, type, times, keys) => {
    const tangent = (key, slope) => key.map((_, i) => slope * (i + 1));
    const rows =
      interpolation === 'CUBICSPLINE'
        ? keys.flatMap((key) => [tangent(key, 0.1), key, tangent(key, -0.15)])
        : keys;
    const sampler = document
      .createAnimationSampler()
      .setInterpolation(interpolation)
      .setInput(accessor('SCALAR', times))
      .setOutput(accessor(type, rows));
    const channel = document
      .createAnimationChannel()
      .setTargetNode(node)
      .setTargetPath(path)
      .setSampler(sampler);
    animation.addSampler(sampler).addChannel(channel);
  };
  const bends = [0, 70, -200].map((degrees) => quat.fromEuler([], degrees / 9, 0, degrees));
  animate(tip, 'rotation', 'VEC4', [0, 0.7, 2], bends);
  animate(
    base,
    'translation',
    'VEC3',
    [0.2, 1.5],
    [
      [0, 0, 0],
      [0.3, -0.1, 0.2],
    ],
  );
  animate(
    base,
    'scale',
    'VEC3',
    [0, 0.7, 2],
    [
      [1, 1, 1],
      [1.5, 0.8, 1],
      [1, 1, 2],
    ],
  );
  animate(
    strip,
    'weights',
    'SCALAR',
    [0, 1],
    [
      [0, 1],
      [1, 0.5],
    ],
  );
  return document;
}
