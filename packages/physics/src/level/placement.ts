// A mesh as it stands in a level, and the ways between its own space and the world.
import type { Vec3 } from '@hillock/core';
import type { MeshData } from '../geometry/mesh';
import { Bound, type Bounds, type Corners, createBounds } from '../shapes/bounds';
import type { Box } from '../shapes/box';
import { type Basis, createBasis, placeCorners, setBasis } from '../shapes/rotation';
import type { Sweep } from '../shapes/sweep';

export interface Placement {
  mesh: MeshData;
  /** The piece's own `center`. */
  position: Vec3;
  /** The mesh's axes in the world, scaled, and the transpose of their inverse. */
  basis: Basis;
  inverse: Basis;
  /** No other placement in the level has this number, nor this one once it has moved. */
  stamp: number;
  /** Scratch. */
  ownRegion: Bounds;
}

export function createPlacement(mesh: MeshData, position: Vec3): Placement {
  const [basis, inverse] = [createBasis(), createBasis()];
  return { mesh, position, basis, inverse, stamp: 0, ownRegion: createBounds() };
}

/** Scales the mesh by `size` and rotates it, and writes its bounds in the world. */
export function placeMesh(placement: Placement, bounds: Bounds, { size, rotation }: Box): void {
  const { mesh, position, basis, inverse } = placement;
  setBasis(basis, rotation);
  for (let axis = 0; axis < 3; axis++) {
    let least = position[axis];
    let greatest = position[axis];
    for (let own = 0; own < 3; own++) {
      const at = own * 3 + axis;
      inverse[at] = basis[at] * (1 / size[own]);
      basis[at] *= size[own];
      const from = basis[at] * mesh.bounds[Bound.MinX + own];
      const to = basis[at] * mesh.bounds[Bound.MaxX + own];
      least += Math.min(from, to);
      greatest += Math.max(from, to);
    }
    bounds[Bound.MinX + axis] = least;
    bounds[Bound.MaxX + axis] = greatest;
  }
}

/** Writes a triangle's corners in the world. */
export function placeTriangle(out: Corners, placement: Placement, triangle: number): Corners {
  const { vertices } = placement.mesh;
  for (let i = 0; i < 9; i++) out[i] = vertices[triangle * 9 + i];
  return placeCorners(out, placement.basis, placement.position);
}

/** Writes a triangle's normal in the world, of any length. */
export function placeNormal(out: Vec3, { mesh, inverse }: Placement, triangle: number): Vec3 {
  const { vertices } = mesh;
  const at = triangle * 9;
  const ux = vertices[at + 3] - vertices[at];
  const uy = vertices[at + 4] - vertices[at + 1];
  const uz = vertices[at + 5] - vertices[at + 2];
  const vx = vertices[at + 6] - vertices[at];
  const vy = vertices[at + 7] - vertices[at + 1];
  const vz = vertices[at + 8] - vertices[at + 2];
  for (let axis = 0; axis < 3; axis++) {
    out[axis] =
      inverse[axis] * (uy * vz - uz * vy) +
      inverse[3 + axis] * (uz * vx - ux * vz) +
      inverse[6 + axis] * (ux * vy - uy * vx);
  }
  return out;
}

/** Bounds in the mesh's own space that hold `region`. They last until the next call. */
export function regionInOwnSpace(
  { position, inverse, ownRegion }: Placement,
  region: Bounds,
): Bounds {
  for (let own = 0; own < 3; own++) {
    let least = 0;
    let greatest = 0;
    for (let axis = 0; axis < 3; axis++) {
      const from = inverse[own * 3 + axis] * (region[Bound.MinX + axis] - position[axis]);
      const to = inverse[own * 3 + axis] * (region[Bound.MaxX + axis] - position[axis]);
      least += Math.min(from, to);
      greatest += Math.max(from, to);
    }
    ownRegion[Bound.MinX + own] = least;
    ownRegion[Bound.MaxX + own] = greatest;
  }
  return ownRegion;
}

/** Writes a sweep in the mesh's own space, with no lift, that holds `sweep`. */
export function sweepInOwnSpace(out: Sweep, { position, inverse }: Placement, sweep: Sweep): Sweep {
  const { origin, motion, half } = sweep;
  const offsetX = origin[0] - position[0];
  const offsetY = origin[1] - position[1] + sweep.lift;
  const offsetZ = origin[2] - position[2];
  for (let own = 0; own < 3; own++) {
    const x = inverse[own * 3];
    const y = inverse[own * 3 + 1];
    const z = inverse[own * 3 + 2];
    out.origin[own] = x * offsetX + y * offsetY + z * offsetZ;
    out.motion[own] = x * motion[0] + y * motion[1] + z * motion[2];
    out.half[own] = Math.abs(x) * half[0] + Math.abs(y) * half[1] + Math.abs(z) * half[2];
  }
  out.limit = sweep.limit;
  return out;
}
