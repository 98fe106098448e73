import { NodeIO } from '@gltf-transform/core';
import {
  ALL_EXTENSIONS,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
} from '@gltf-transform/extensions';
import { sampleClip, sampleMorphWeights } from '@hillock/animation';
import { readGltf } from '@hillock/animation/gltf';
import {
  fromThreeClip,
  readThreeRig,
  writeThreeMorphWeights,
  writeThreePose,
} from '@hillock/animation/three';
import { computeModelMatrices, computeSkinPalette, createSkeleton } from '@hillock/scene';
import { expectClose } from '@hillock/test-kit/expect-close';
import { fuzz } from '@hillock/test-kit/fuzz';
import { dataPath, describeWithData } from '@hillock/test-kit/requirements';
import draco from 'draco3dgltf';
import { quat } from 'gl-matrix';
import { MeshoptDecoder, MeshoptEncoder } from 'meshoptimizer';
import { AnimationMixer, Box3, LoopOnce, LoopRepeat, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, test } from 'vitest';
import { makeModel } from './made-model';

const io = new NodeIO();

/** Times on, between and beyond the keys. */
function probeTimes({ tracks, duration }) {
  const keys = [...new Set(tracks.flatMap(({ times }) => [...times]))].sort((a, b) => a - b);
  const between = keys.slice(1).map((time, i) => keys[i] + (time - keys[i]) * 0.37);
  return [0, ...keys, ...between, duration * 1.21, duration * 7.63];
}

/** Reads one file both ways. Textures are dropped, since Node cannot decode them. */
async function loadBothWays(source, prepareForThree) {
  for (const texture of source.getRoot().listTextures()) texture.dispose();
  const bytes = await io.writeBinary(source);
  const document = await io.readBinary(bytes);
  const load = () => new GLTFLoader().parseAsync(Uint8Array.from(bytes).buffer, '');
  const [peer, copy] = [await load(), await load()];
  prepareForThree?.(peer);
  const rig = readGltf(document);
  const objectOfNode = await peer.parser.getDependencies('node');
  const objects = rig.nodes.map(
    (node) => objectOfNode[document.getRoot().listNodes().indexOf(node)],
  );
  return { rig, objects, peer, copy, skins: await peer.parser.getDependencies('skin') };
}

async function expectToMatchThree(source, prepareForThree) {
  const { rig, objects, peer, copy, skins } = await loadBothWays(source, prepareForThree);
  const size = new Box3().setFromObject(peer.scene).getSize(new Vector3()).length();
  const tolerance = 1e-4 * size;
  const joints = createSkeleton({ parents: rig.parents, skinJoints: [], inverseBindMatrices: [] });
  const [peerRig, copyRig] = [peer, copy].map(({ scene }) => readThreeRig(scene));
  const worlds = (list) => list.flatMap(({ matrixWorld }) => matrixWorld.elements);
  const influences = (list) => list.flatMap((object) => object.morphTargetInfluences ?? []);
  expect(rig.clips.length).toBe(peer.animations.length);
  expect(rig.clips.length).toBeGreaterThan(0);

  for (const [i, threeClip] of peer.animations.entries()) {
    const converted = fromThreeClip(copy.animations[i], copyRig);
    for (const [wrap, loop] of [
      ['repeat', LoopRepeat],
      ['clamp', LoopOnce],
    ]) {
      for (const time of probeTimes(threeClip)) {
        const mixer = new AnimationMixer(peer.scene);
        mixer.clipAction(threeClip).setLoop(loop, Infinity).play().clampWhenFinished = true;
        mixer.update(time);
        peer.scene.updateMatrixWorld();

        const [pose, weights] = sample(rig, rig.clips[i], time, wrap);
        expectSamePose(pose, objects, tolerance);
        expectClose(weights, influences(objects), 1e-4);
        expectMatrices(computeModelMatrices(joints, pose), worlds(objects), tolerance);
        for (const [j, skin] of rig.skins.entries()) {
          skins[j].update();
          expectMatrices(
            computeSkinPalette(createSkeleton(skin), pose),
            skins[j].boneMatrices,
            tolerance,
          );
        }

        const [copyPose, copyWeights] = sample(copyRig, converted, time, wrap);
        writeThreePose(copyPose, copyRig.objects);
        writeThreeMorphWeights(copyWeights, copyRig);
        copy.scene.updateMatrixWorld();
        expectMatrices(worlds(copyRig.objects), worlds(peerRig.objects), tolerance);
        expectClose(influences(copyRig.objects), influences(peerRig.objects), 1e-4);
        mixer.stopAllAction();
      }
    }
  }
}

function sample(rig, clip, time, wrap) {
  const [pose, weights] = [rig.restPose.slice(), rig.restMorphWeights.slice()];
  sampleClip(clip, time, pose, { wrap });
  sampleMorphWeights(clip, time, weights, { wrap });
  return [pose, weights];
}

/** Only translations grow with the model, so only they get the wider tolerance. */
function expectMatrices(actual, expected, tolerance) {
  const relative = (list) => Array.from(list, (n, i) => n / (i % 16 >= 12 ? tolerance : 1e-4));
  expectClose(relative(actual), relative(expected), 1);
}

function expectSamePose(pose, objects, tolerance) {
  for (const [joint, { position, quaternion, scale }] of objects.entries()) {
    const ours = pose.subarray(joint * 10, joint * 10 + 10);
    const sign = Math.sign(quaternion.toArray().reduce((sum, n, i) => sum + n * ours[3 + i], 0));
    expectClose(ours.subarray(0, 3), position.toArray(), tolerance);
    expectClose(ours.subarray(3), [...quaternion.toArray().map((n) => n * sign), ...scale], 1e-4);
  }
}

/**
 * SimpleSkin writes a quarter turn as 0.707, 0.707. three.js plays that as it is, which shrinks the
 * joint by 3e-4, so its keys are normalised for it. Our side reads the file as it is.
 */
function normaliseRotations({ animations }) {
  const { values } = animations[0].tracks[0];
  for (let at = 0; at < values.length; at += 4) {
    const key = values.subarray(at, at + 4);
    quat.normalize(key, key);
  }
}

describeWithData('gltf', 'the Khronos samples', () => {
  test.each([
    'BoxAnimated.glb',
    'Fox.glb',
    'RiggedFigure.glb',
    'RiggedSimple.glb',
    'SimpleSkin.gltf',
  ])('%s matches three.js in every clip', async (file) => {
    const document = await io.read(dataPath('gltf', file));
    // A .glb file holds one buffer.
    const [kept, ...others] = document.getRoot().listBuffers();
    for (const accessor of document.getRoot().listAccessors()) accessor.setBuffer(kept);
    for (const buffer of others) buffer.dispose();
    await expectToMatchThree(document, file === 'SimpleSkin.gltf' ? normaliseRotations : undefined);
  });
});

describeWithData('gltf', 'a compressed model', () => {
  test.each([EXTMeshoptCompression, KHRDracoMeshCompression])(
    'reads as the manual says (%#)',
    async (extension) => {
      await MeshoptEncoder.ready;
      const compressing = new NodeIO().registerExtensions(ALL_EXTENSIONS).registerDependencies({
        'meshopt.decoder': MeshoptDecoder,
        'meshopt.encoder': MeshoptEncoder,
        'draco3d.decoder': await draco.createDecoderModule(),
        'draco3d.encoder': await draco.createEncoderModule(),
      });
      const document = await io.read(dataPath('gltf', 'RiggedFigure.glb'));
      const plain = readGltf(document);
      document.createExtension(extension).setRequired(true);
      const bytes = await compressing.writeBinary(document);
      await expect(io.readBinary(bytes)).rejects.toThrow();
      const rig = readGltf(await compressing.readBinary(bytes));
      expectClose(sample(rig, rig.clips[0], 0.3)[0], sample(plain, plain.clips[0], 0.3)[0], 1e-6);
    },
  );
});

describe('a model whose joints are listed children first', () => {
  const samplerOf = (document, i) => document.getRoot().listAnimations()[0].listSamplers()[i];

  test.each(['STEP', 'LINEAR', 'CUBICSPLINE'])('matches three.js with %s keys', async (mode) => {
    await expectToMatchThree(makeModel(mode));
  });

  test('has parents first, keeps ancestors, and gives skin joints in the order of the file', () => {
    expect(readGltf(makeModel('LINEAR'))).toMatchObject({
      names: ['holder', 'base', 'spacer', 'tip', 'strip'],
      parents: [-1, 0, 1, 2, -1],
      skins: [{ skinJoints: [3, 1] }],
      morphs: [{ joint: 4, offset: 0, count: 2 }],
      restMorphWeights: Float32Array.of(0.25, 0),
      clips: [{ name: 'bend', duration: 2 }],
    });
  });

  test('quantised keys are read as fractions, and missing bind matrices as identities', () => {
    const document = makeModel('LINEAR');
    samplerOf(document, 3)
      .getOutput()
      .setArray(Uint8Array.of(51, 255, 0, 0))
      .setNormalized(true);
    document.getRoot().listSkins()[0].setInverseBindMatrices(null);
    const rig = readGltf(document);
    expectClose(sample(rig, rig.clips[0], 0)[1], [0.2, 1], 1e-6);
    expect([...rig.skins[0].inverseBindMatrices].join('')).toBe('1000010000100001'.repeat(2));
  });

  test.each([
    [
      'invalid-animation',
      'animations[0].channels[1]',
      (d) => samplerOf(d, 1).getInput().setArray(Float32Array.of(1, 1)),
    ],
    ['invalid-animation', 'animations[0].channels[0]', (d) => samplerOf(d, 0).setOutput(null)],
    ['invalid-skin', 'skins[0]', (d) => d.getRoot().listSkins()[0].addJoint(d.createNode())],
    ['invalid-node', 'nodes[0]', (d) => d.getRoot().listNodes()[0].setScale([1, NaN, 1])],
    ['cycle', 'nodes[0]', (d) => d.getRoot().listNodes()[0].addChild(d.getRoot().listNodes()[3])],
  ])('%s is reported at %s', (code, key, damage) => {
    const document = makeModel('LINEAR');
    damage(document);
    expect(() => readGltf(document)).toThrow(
      expect.objectContaining({ name: 'FormatError', code, key }),
    );
  });

  test('a node whose matrix scales to nothing loads', () => {
    const document = makeModel('LINEAR');
    document.getRoot().listNodes()[0].setMatrix([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 1]);
    const { nodes, restPose } = readGltf(document);
    const at = nodes.indexOf(document.getRoot().listNodes()[0]) * 10;
    expect([...restPose.subarray(at, at + 10)]).toEqual([1, 2, 3, 0, 0, 0, 1, 0, 0, 0]);
  });

  test('fuzz: damaged keys are refused, or give finite poses', () => {
    const document = makeModel('CUBICSPLINE');
    const accessors = [0, 1, 2, 3].flatMap((i) => [
      samplerOf(document, i).getInput(),
      samplerOf(document, i).getOutput(),
    ]);
    const lengths = accessors.map((accessor) => accessor.getArray().length);
    const counts = fuzz({
      samples: [
        new Uint8Array(Float32Array.from(accessors.flatMap((a) => [...a.getArray()])).buffer),
      ],
      read(bytes) {
        const numbers = [...new Float32Array(bytes.buffer, 0, bytes.length >> 2)];
        for (const [i, accessor] of accessors.entries())
          accessor.setArray(Float32Array.from(numbers.splice(0, lengths[i])));
        return readGltf(document);
      },
      use: (rig) => expect(sample(rig, rig.clips[0], 0.9)[0].every(Number.isFinite)).toBe(true),
    });
    expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(100);
  });
});
