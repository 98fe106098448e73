// Rings on the ground, and badges that float over things.
import type { Vec3 } from '@hillock/arena';
import {
  CanvasTexture,
  Mesh,
  MeshBasicMaterial,
  RingGeometry,
  Sprite,
  SpriteMaterial,
  SRGBColorSpace,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

const RING_SEGMENTS = 24;

/** A flat, dashed ring of radius 1. */
export function createRing(
  color: string,
  thickness: number,
): Mesh<RingGeometry, MeshBasicMaterial> {
  const arc = (2 * Math.PI) / RING_SEGMENTS;
  const segments = Array.from(
    { length: RING_SEGMENTS },
    (_, i) => new RingGeometry(1 - thickness, 1, 2, 1, i * arc, arc * 0.68),
  );
  const geometry = mergeGeometries(segments).rotateX(-Math.PI / 2) as RingGeometry;
  return new Mesh(geometry, createGlow(color));
}

/** A see-through colour that light does not change. */
export function createGlow(color: string, opacity = 1): MeshBasicMaterial {
  return new MeshBasicMaterial({ color, opacity, transparent: true, depthWrite: false });
}

/** A disc with a character on it, which always faces the camera. Its material's colour tints it. */
export function createBadge(text: string, metres: number): Sprite {
  const map = drawTexture(96, (pen) => {
    pen.fillStyle = '#fff';
    pen.strokeStyle = '#191c38';
    pen.lineWidth = 7;
    pen.arc(48, 48, 43, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
    pen.fillStyle = '#191c38';
    pen.font = `900 62px ${getComputedStyle(document.body).fontFamily}`;
    pen.textAlign = 'center';
    pen.fillText(text, 48, 70);
  });
  const badge = new Sprite(new SpriteMaterial({ map, alphaTest: 0.3 }));
  badge.scale.setScalar(metres);
  return badge;
}

export function drawTexture(
  size: number,
  draw: (pen: CanvasRenderingContext2D) => void,
): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  draw(canvas.getContext('2d') as CanvasRenderingContext2D);
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
}

export function raised([x, y, z]: Readonly<Vec3>, metres: number): Vec3 {
  return [x, y + metres, z];
}
