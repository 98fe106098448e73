// The page: a three.js scene, the keys and the pointer, and files that are dropped on it.
import * as three from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

export interface View {
  scene: three.Scene;
  camera: three.PerspectiveCamera;
  /** The camera's rotation, which dragging changes. */
  look: three.Euler;
  /** With its origin at the feet. */
  figure: three.Mesh;
  turntable: three.Mesh;
  readInput(): { moveX: number; moveZ: number; jump: boolean; jumpHeld: boolean };
  draw(): void;
}

export function createView(): View {
  const canvas = document.querySelector('canvas') as HTMLCanvasElement;
  const renderer = new three.WebGLRenderer({ canvas, antialias: true });
  renderer.shadowMap.enabled = true;
  const sun = new three.DirectionalLight('#fff3dd', 2.2);
  sun.position.set(-14, 30, 18);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(2048);
  sun.shadow.normalBias = 0.05;
  Object.assign(sun.shadow.camera, { left: -30, right: 30, top: 30, bottom: -30 });

  const figure = paint(new three.CapsuleGeometry(0.3, 1.2).translate(0, 0.9, 0), '#ff5a4a');
  const turntable = paint(new three.CylinderGeometry(2.2, 2.4, 0.3, 8), '#ffd21f');
  const scene = new three.Scene().add(
    new three.HemisphereLight('#dfefff', '#665544', 1.4),
    sun,
    figure,
  );
  scene.background = new three.Color('#9fd4f5');
  const camera = new three.PerspectiveCamera(55, 1, 0.1, 1000);
  const look = camera.rotation.set(-0.2, 0, 0, 'YXZ');

  const held = new Set<string>();
  let wasJumpHeld = false;
  addEventListener('keydown', ({ code }) => held.add(code));
  addEventListener('keyup', ({ code }) => held.delete(code));
  addEventListener('blur', () => held.clear());
  canvas.addEventListener('pointermove', ({ buttons, movementX, movementY }) => {
    if (buttons === 0) return;
    look.y -= movementX / 200;
    look.x = three.MathUtils.clamp(look.x - movementY / 200, -1.4, 1.2);
  });

  function readInput(): ReturnType<View['readInput']> {
    const axis = (less: string, more: string) => Number(held.has(more)) - Number(held.has(less));
    const move = new three.Vector2(axis('KeyA', 'KeyD'), axis('KeyW', 'KeyS'));
    move.rotateAround(new three.Vector2(), -look.y);
    const jump = held.has('Space') && !wasJumpHeld;
    wasJumpHeld = held.has('Space');
    return { moveX: move.x, moveZ: move.y, jump, jumpHeld: wasJumpHeld };
  }

  function draw(): void {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
    camera.aspect = width / height;
    camera.updateProjectionMatrix();
    renderer.render(scene, camera);
  }
  return { scene, camera, look, figure, turntable, readInput, draw };
}

/** Hands over the scene of each glTF file that is dropped on the page, or says what is wrong with it. */
export function onDroppedModel(use: (model: three.Object3D) => void): void {
  const status = document.querySelector('output') as HTMLOutputElement;
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', async (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    try {
      use((await new GLTFLoader().parseAsync(await file.arrayBuffer(), '')).scene);
      status.textContent = file.name;
    } catch (error) {
      status.textContent = `${file.name} could not be read as a .glb level. ${(error as Error).message}`;
    }
  });
}

function paint(geometry: three.BufferGeometry, color: string): three.Mesh {
  const mesh = new three.Mesh(
    geometry,
    new three.MeshLambertMaterial({ color, flatShading: true }),
  );
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}
