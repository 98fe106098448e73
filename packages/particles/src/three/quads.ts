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
  type Matrix4,
  type TypedArray,
  Vector3,
} from 'three';
import { type Instances, markChanged } from './instances';

/** What a view needs beside the particles. */
export interface View {
  readonly camera: Camera;
  /** From the pool's space to the camera's. */
  readonly toView: Matrix4;
  /** The fog in which added light fades away. */
  readonly fog: Fog | FogExp2 | null;
  readonly isTopFirst: boolean;
}

const CORNERS_X = [0, 1, 1, 0];
const CORNERS_Y = [0, 0, 1, 1];
const TRIANGLES = [0, 1, 2, 0, 2, 3];
const CHANGING = { position: 3, color: 4, uv: 2 };

/** Four vertices for each particle, which `fillQuads` makes again for each view. */
export function createQuads(capacity: number): BufferGeometry {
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
  return geometry.setIndex(new BufferAttribute(indices, 1));
}

export function fillQuads(quads: BufferGeometry, instances: Instances, view: View): void {
  const { position, color, uv } = quads.attributes as Record<string, BufferAttribute>;
  const count = instances.geometry.instanceCount;
  writeCorners(position.array, instances, view);
  writeColors(color.array, instances, view);
  writeCells(uv.array, instances, view);
  for (const attribute of [position, color, uv]) markChanged(attribute, count * 4);
  quads.setDrawRange(0, count * 6);
}

function writeCorners(out: TypedArray, instances: Instances, { camera, toView }: View): void {
  const { positions, sizes, rotations, velocities } = instances.drawn;
  const { stretch } = instances.settings;
  const fromView = toView.clone().invert();
  const turnToView = new Matrix3().setFromMatrix4(toView);
  const [center, velocity, corner] = [new Vector3(), new Vector3(), new Vector3()];
  const scale = new Vector3().setFromMatrixColumn(toView, 0).length();
  const isPerspective = 'isPerspectiveCamera' in camera;
  for (let i = 0; i < instances.geometry.instanceCount; i++) {
    center.fromArray(positions, i * 3).applyMatrix4(toView);
    let trail = 0;
    if (stretch > 0) {
      velocity.fromArray(velocities, i * 3).applyMatrix3(turnToView);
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

function writeColors(out: TypedArray, instances: Instances, { toView, fog }: View): void {
  const { positions, colors } = instances.drawn;
  const center = new Vector3();
  const color = new Color();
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

function writeCells(out: TypedArray, instances: Instances, view: View): void {
  const { columns, rows } = instances.settings;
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
