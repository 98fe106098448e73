import type { Rect } from '@hillock/ui';
import { type Camera, DirectionalLight, Fog, HemisphereLight, Scene, WebGLRenderer } from 'three';
import { HAZE, SUN_DIRECTION } from './sky';

/** The renderer, the three.js scene and its light. */
export interface Stage {
  readonly renderer: WebGLRenderer;
  readonly scene: Scene;
  readonly sun: DirectionalLight;
  /** Fits the canvas to the window. `plain` gives up shadows and sharpness for speed. */
  beginFrame(plain: boolean): void;
  /** Draws one view, and returns how many draw calls it took. */
  draw(camera: Camera, rect: Rect): number;
}

/** `null` where there is no WebGL 2. */
export function createStage(canvas: HTMLCanvasElement, antialias: boolean): Stage | null {
  const context = canvas.getContext('webgl2', { antialias, alpha: false });
  if (!context) return null;
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.shadowMap.enabled = true;
  // Drawn once a frame, not once a view.
  renderer.shadowMap.autoUpdate = false;

  const scene = new Scene();
  scene.fog = new Fog(HAZE, 55, 330);
  const sun = new DirectionalLight('#ffe9cc', 1.9);
  // Higher than the sun in the sky, or the walls would shade half the floor.
  sun.position.copy(SUN_DIRECTION).setY(0.85);
  sun.shadow.mapSize.set(2048, 2048);
  scene.add(sun, new HemisphereLight('#e2e2ff', '#cbb6c4', 2.1));

  let fitted = '';
  return {
    renderer,
    scene,
    sun,
    beginFrame(plain) {
      const ratio = plain ? Math.min(devicePixelRatio, 1.5) * 0.6 : Math.min(devicePixelRatio, 2);
      const size = `${innerWidth} ${innerHeight} ${ratio}`;
      if (size !== fitted) renderer.setDrawingBufferSize(innerWidth, innerHeight, ratio);
      fitted = size;
      sun.castShadow = renderer.shadowMap.needsUpdate = !plain;
    },
    draw(camera, rect) {
      // WebGL counts rows from the bottom.
      const bottom = innerHeight - rect.y - rect.height;
      renderer.setViewport(rect.x, bottom, rect.width, rect.height);
      renderer.setScissor(rect.x, bottom, rect.width, rect.height);
      renderer.setScissorTest(true);
      renderer.render(scene, camera);
      return renderer.info.render.calls;
    },
  };
}
