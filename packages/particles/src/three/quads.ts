// The vertex shader's work, done here for WebGPURenderer. Its own shading language would need
// `three/webgpu`, which doubles the size of three for those who never use it.
import {
  BufferAttribute,
  BufferGeometry,
  type Camera,
  Color,
  DynamicDrawUsage,
  type Fog,
  type FogExp2,
  MathUtils,
  Matrix3,
  Matrix4,
  Vector3,
} from 'three';
import type { Instances } from './instances';
import type { Settings } from './settings';

/** Four vertices for each particle, made again for each view. */
export interface Quads {
  readonly geometry: BufferGeometry;
  /** From the pool's space to the camera's, and back. */
  readonly toView: Matrix4;
  readonly fromView: Matrix4;
  /** `toView` for directions. */
  readonly turnToView: Matrix3;
  readonly center: Vector3;
  readonly velocity: Vector3;
  readonly corner: Vector3;
  readonly color: Color;
}

/** What a view needs beside the particles. */
export interface View {
  readonly camera: Camera;
  readonly matrixWorld: Matrix4;
  /** The fog in which added light fades away. */
  readonly fog: Fog | FogExp2 | null;
  readonly isTopFirst: boolean;
}

const CORNERS_X = [0, 1, 1, 0];
const CORNERS_Y = [0, 0, 1, 1];
const TRIANGLES = [0, 1, 2, 0, 2, 3];
const CHANGING = { position: 3, color: 4, uv: 2 };

export function createQuads(capacity: number): Quads {
  const geometry = new BufferGeometry();
  for (const [name, itemSize] of Object.entries(CHANGING)) {
    const attribute = new BufferAttribute(new Float32Array(capacity * 4 * itemSize), itemSize);
    geometry.setAttribute(name, attribute.setUsage(DynamicDrawUsage));
  }
  const maskUvs = new Float32Array(capacity * 8).map(
    (_, i) => (i % 2 ? CORNERS_Y : CORNERS_X)[Math.floor(i / 2) % 4],
  );
  const indices = new Uint32Array(capacity * 6).map(
    (_, i) => 4 * Math.floor(i / 6) + TRIANGLES[i % 6],
  );
  geometry.setAttribute('uv1', new BufferAttribute(maskUvs, 2));
  geometry.setIndex(new BufferAttribute(indices, 1));
  return {
    geometry,
    toView: new Matrix4(),
    fromView: new Matrix4(),
    turnToView: new Matrix3(),
    center: new Vector3(),
    velocity: new Vector3(),
    corner: new Vector3(),
    color: new Color(),
  };
}

export function fillQuads(
  quads: Quads,
  instances: Instances,
  settings: Settings,
  view: View,
): void {
  const { geometry, toView, fromView } = quads;
  const count = instances.geometry.instanceCount;
  toView.multiplyMatrices(view.camera.matrixWorldInverse, view.matrixWorld);
  fromView.copy(toView).invert();
  quads.turnToView.setFromMatrix4(toView);
  writeCorners(quads, instances, settings, view);
  writeColors(quads, instances, view);
  writeCells(quads, instances, settings, view);
  geometry.setDrawRange(0, count * 6);
  for (const name in CHANGING) {
    const attribute = geometry.getAttribute(name) as BufferAttribute;
    attribute.clearUpdateRanges();
    attribute.addUpdateRange(0, count * 4 * attribute.itemSize);
    attribute.needsUpdate = true;
  }
}

function writeCorners(quads: Quads, instances: Instances, { stretch }: Settings, view: View): void {
  const { geometry, toView, fromView, center, velocity, corner } = quads;
  const { positions, sizes, rotations, velocities } = instances.drawn;
  const out = geometry.getAttribute('position').array;
  const scale = corner.setFromMatrixColumn(toView, 0).length();
  const isPerspective = 'isPerspectiveCamera' in view.camera;
  for (let i = 0; i < instances.geometry.instanceCount; i++) {
    center.fromArray(positions, i * 3).applyMatrix4(toView);
    let trail = 0;
    if (stretch > 0) {
      velocity.fromArray(velocities, i * 3).applyMatrix3(quads.turnToView);
      // In perspective, moving in depth also moves a particle across the screen.
      if (isPerspective) velocity.addScaledVector(center, -velocity.z / Math.min(center.z, -1e-4));
      trail = velocity.setZ(0).length() * stretch;
    }
    const size = sizes[i] * scale;
    const alongX = trail > 0 ? (velocity.x * stretch) / trail : Math.cos(rotations[i]);
    const alongY = trail > 0 ? (velocity.y * stretch) / trail : Math.sin(rotations[i]);
    for (let k = 0; k < 4; k++) {
      const x = (CORNERS_X[k] - 0.5) * (size + trail) - 0.5 * trail;
      const y = (CORNERS_Y[k] - 0.5) * size;
      corner.set(alongX * x - alongY * y, alongY * x + alongX * y, 0).add(center);
      corner.applyMatrix4(fromView).toArray(out, (i * 4 + k) * 3);
    }
  }
}

function writeColors(quads: Quads, instances: Instances, { fog }: View): void {
  const { geometry, toView, center, color } = quads;
  const { positions, colors } = instances.drawn;
  const out = geometry.getAttribute('color').array;
  for (let i = 0; i < instances.geometry.instanceCount; i++) {
    // A colour past 1 is a brighter light of the same hue.
    color.fromArray(colors, i * 4);
    const intensity = Math.max(1, color.r, color.g, color.b);
    color.multiplyScalar(1 / intensity).convertSRGBToLinear();
    color.multiplyScalar(intensity);
    let alpha = colors[i * 4 + 3];
    if (fog) alpha *= clarityAt(fog, -center.fromArray(positions, i * 3).applyMatrix4(toView).z);
    for (let k = 0; k < 4; k++) {
      color.toArray(out, (i * 4 + k) * 4);
      out[(i * 4 + k) * 4 + 3] = alpha;
    }
  }
}

function clarityAt(fog: Fog | FogExp2, depth: number): number {
  if ('density' in fog) return Math.exp(-((fog.density * depth) ** 2));
  return 1 - MathUtils.smoothstep(depth, fog.near, fog.far);
}

function writeCells(
  { geometry }: Quads,
  instances: Instances,
  { columns, rows }: Settings,
  view: View,
): void {
  const out = geometry.getAttribute('uv').array;
  const { frames } = instances.drawn;
  for (let i = 0; i < instances.geometry.instanceCount; i++) {
    const cell = frames[i] % (columns * rows);
    const row = Math.floor(cell / columns);
    for (let k = 0; k < 4; k++) {
      const down = (row + 1 - CORNERS_Y[k]) / rows;
      out[(i * 4 + k) * 2] = ((cell % columns) + CORNERS_X[k]) / columns;
      out[(i * 4 + k) * 2 + 1] = view.isTopFirst ? down : 1 - down;
    }
  }
}
