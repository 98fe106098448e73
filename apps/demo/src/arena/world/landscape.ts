import { createRandom, nextFloat } from '@hillock/core';
import {
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  IcosahedronGeometry,
  Mesh,
  MeshLambertMaterial,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { paint } from './shapes';

/** What lies beyond the walls: the hillock, its pines, far mountains and clouds. One draw call. */
export function createLandscape(): Mesh {
  const random = createRandom('landscape');
  const between = (low: number, high: number): number => low + (high - low) * nextFloat(random);
  const parts: BufferGeometry[] = [];
  function place(
    shape: BufferGeometry,
    color: string,
    angle: number,
    distance: number,
    y: number,
  ): void {
    const flat = shape.index ? shape.toNonIndexed() : shape;
    parts.push(paint(flat.translate(0, y, distance).rotateY(angle), color));
  }

  place(new CylinderGeometry(58, 150, 50, 14), '#4d9a63', 0, 0, -25.3);
  for (let i = 0; i < 64; i++) {
    const [angle, distance, height] = [
      i * 0.0982 + between(0, 0.06),
      between(45, 55),
      between(7, 14),
    ];
    const green = i % 3 ? '#23805a' : '#3d9c62';
    place(
      new ConeGeometry(height * 0.26, height * 0.7, 6, 1, true),
      green,
      angle,
      distance,
      height * 0.35,
    );
    place(
      new ConeGeometry(height * 0.19, height * 0.55, 6, 1, true),
      green,
      angle,
      distance,
      height * 0.72,
    );
  }
  for (let i = 0; i < 22; i++) {
    const [angle, distance, height] = [
      i * 0.2856 + between(0, 0.15),
      between(200, 250),
      between(78, 108),
    ];
    place(
      new ConeGeometry(height * 0.8, height, 5, 1, true),
      '#6455a8',
      angle,
      distance,
      height / 2 - 58,
    );
    place(
      new ConeGeometry(height * 0.14, height * 0.16, 5, 1, true),
      '#ffffff',
      angle,
      distance,
      height * 0.925 - 58,
    );
  }
  for (let i = 0; i < 36; i++) {
    const cloud = Math.floor(i / 3);
    const size = between(5, 9);
    const puff = new IcosahedronGeometry(size).scale(2, 0.55, 1.2);
    place(
      puff,
      '#ffe9e4',
      cloud * 0.52 + (i % 3) * 0.06,
      150,
      52 + ((cloud * 17) % 30) + between(0, 3),
    );
  }

  const material = new MeshLambertMaterial({ vertexColors: true, flatShading: true });
  const landscape = new Mesh(mergeGeometries(parts), material);
  landscape.renderOrder = 1;
  return landscape;
}
