// The Babylon.js half of the hill example: a lit scene, and meshes for Hillock's boxes.
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Engine } from '@babylonjs/core/Engines/engine';
import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import { ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator';
import '@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { Color3, Color4 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder';
import { CreateCapsule } from '@babylonjs/core/Meshes/Builders/capsuleBuilder';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { Scene } from '@babylonjs/core/scene';
import type { BoxOptions, RampDirection, Vec3 } from '@hillock/physics';

interface Stage {
  engine: Engine;
  scene: Scene;
  addBox(box: BoxOptions, color: string): Mesh;
  addCharacter(size: Readonly<Vec3>, color: string): Mesh;
}

export function createStage(canvas: HTMLCanvasElement): Stage {
  const engine = new Engine(canvas, true, {}, true);
  window.addEventListener('resize', () => engine.resize());
  const scene = new Scene(engine);
  // Babylon.js is left-handed unless told otherwise. With this, no coordinate needs converting.
  scene.useRightHandedSystem = true;
  scene.clearColor = Color4.FromHexString('#3d3f86ff');

  // It looks along −z, which is the way that `input` calls forward.
  new TargetCamera('camera', new Vector3(0, 12, 21), scene).setTarget(new Vector3(0, 0, 2));
  const sky = new HemisphericLight('sky', Vector3.Up(), scene);
  sky.intensity = 0.6;
  sky.groundColor = new Color3(0.6, 0.55, 0.8);
  const sun = new DirectionalLight('sun', new Vector3(0.7, -1, -0.45), scene);
  sun.position.set(-21, 30, 13.5);
  sun.intensity = 0.6;
  sun.autoCalcShadowZBounds = true;
  const shadows = new ShadowGenerator(1024, sun);
  shadows.usePercentageCloserFiltering = true;
  shadows.bias = 0.02;

  function paint(mesh: Mesh, color: string): Mesh {
    const material = new StandardMaterial(color, scene);
    material.diffuseColor = Color3.FromHexString(color);
    material.specularColor = Color3.Black();
    mesh.material = material;
    mesh.receiveShadows = true;
    shadows.addShadowCaster(mesh);
    return mesh;
  }

  return {
    engine,
    scene,
    addBox({ center, size, ramp }, color) {
      const [width, height, depth] = size;
      const mesh = CreateBox('box', { width, height, depth, updatable: true }, scene);
      if (ramp) cutToRamp(mesh, ramp);
      mesh.position.set(center[0], center[1], center[2]);
      return paint(mesh, color);
    },
    addCharacter([width, height], color) {
      const mesh = CreateCapsule('character', { radius: width / 2, height }, scene);
      // A body's position is its feet, and a capsule's is its middle.
      mesh.position.y = height / 2;
      mesh.bakeCurrentTransformIntoVertices();
      return paint(mesh, color);
    },
  };
}

/** Drops the top corners at a box's low end to its floor. */
function cutToRamp(mesh: Mesh, ramp: RampDirection): void {
  const sign = ramp.startsWith('+') ? 1 : -1;
  const axis = ramp.endsWith('x') ? 0 : 2;
  mesh.updateMeshPositions((positions) => {
    for (let i = 0; i < positions.length; i += 3) {
      if (positions[i + axis] * sign < 0) positions[i + 1] = -Math.abs(positions[i + 1]);
    }
  });
}
