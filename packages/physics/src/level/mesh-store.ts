// The meshes that a level knows, by hash, so that a save can name one in place of copying it.
import type { Mesh } from '../geometry/mesh';
import { LAST_TICK } from '../limits';
import { truncate } from '../lists';

/** Level steps for which a mesh that no piece uses is kept, so that a rollback can bring it back. */
const STEPS_KEPT = 256;

export interface MeshStore {
  byHash: Map<number, StoredMesh>;
  unused: StoredMesh[];
}

interface StoredMesh {
  mesh: Mesh;
  users: number;
  /** The tick on which its last user left, or −1 while it is not in `unused`. */
  unusedSince: number;
}

export function retainMesh(store: MeshStore, mesh: Mesh): void {
  const { hash } = mesh.internal;
  const stored = store.byHash.get(hash) ?? { mesh, users: 0, unusedSince: -1 };
  stored.users++;
  store.byHash.set(hash, stored);
}

export function releaseMesh(store: MeshStore, mesh: Mesh, tick: number): void {
  const stored = store.byHash.get(mesh.internal.hash) as StoredMesh;
  if (--stored.users > 0) return;
  if (stored.unusedSince < 0) store.unused.push(stored);
  stored.unusedSince = tick;
}

export function forgetOldMeshes({ byHash, unused }: MeshStore, tick: number): void {
  let kept = 0;
  for (const stored of unused) {
    let age = (tick - stored.unusedSince) & LAST_TICK;
    // After a rollback, it was let go in what is now the future.
    if (age > LAST_TICK / 2) [age, stored.unusedSince] = [0, tick];
    if (stored.users > 0) stored.unusedSince = -1;
    else if (age > STEPS_KEPT) byHash.delete(stored.mesh.internal.hash);
    else unused[kept++] = stored;
  }
  truncate(unused, kept);
}
