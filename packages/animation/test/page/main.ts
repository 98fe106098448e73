// Draws one skinned model as the mixer poses it, from our skin palette, and as a character with no bones.
import { WebIO } from '@gltf-transform/core';
import { sampleClip, sampleMorphWeights } from '@hillock/animation';
import { readGltf } from '@hillock/animation/gltf';
import { createThreeCharacter, stepThreeCharacter } from '@hillock/animation/three';
import { computeSkinPalette, createSkeleton } from '@hillock/scene';
import {
  AnimationMixer,
  DoubleSide,
  MeshBasicMaterial,
  OrthographicCamera,
  WebGLRenderer,
} from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { makeModel } from '../made-model';

const SIZE = 128;
const renderer = new WebGLRenderer({ preserveDrawingBuffer: true });
renderer.setSize(SIZE, SIZE);
document.body.append(renderer.domElement);
const camera = new OrthographicCamera(-2, 2, 3, -1, -10, 10);

async function load(bytes) {
  const model = await new GLTFLoader().parseAsync(Uint8Array.from(bytes).buffer, '');
  const mesh = model.scene.getObjectByName('strip');
  mesh.material = new MeshBasicMaterial({ side: DoubleSide });
  return { ...model, mesh };
}

/** Whether each pixel is covered. */
function draw(scene) {
  renderer.render(scene, camera);
  const gl = renderer.getContext();
  const pixels = new Uint8Array(SIZE * SIZE * 4);
  gl.readPixels(0, 0, SIZE, SIZE, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return Array.from({ length: SIZE * SIZE }, (_, i) => pixels[i * 4] > 127);
}

window.drawBothWays = async (time) => {
  const source = makeModel('CUBICSPLINE');
  const bytes = await new WebIO().writeBinary(source);
  const peer = await load(bytes);
  const mixer = new AnimationMixer(peer.scene);
  mixer.clipAction(peer.animations[0]).play();
  mixer.update(time);

  const { scene, mesh } = await load(bytes);
  const rest = draw(scene);
  const { restPose: pose, clips, skins } = readGltf(source);
  sampleClip(clips[0], time, pose);
  sampleMorphWeights(clips[0], time, mesh.morphTargetInfluences);
  mesh.skeleton.update = () => {
    computeSkinPalette(createSkeleton(skins[0]), pose, mesh.skeleton.boneMatrices);
    mesh.skeleton.boneTexture.needsUpdate = true;
  };

  // It is drawn before the step too, by when the renderer has made its bone texture.
  const boneless = await load(bytes);
  const character = createThreeCharacter(boneless.scene, boneless.animations, { bones: false });
  draw(boneless.scene);
  stepThreeCharacter(character, time);
  return { rest, three: draw(peer.scene), ours: draw(scene), boneless: draw(boneless.scene) };
};
