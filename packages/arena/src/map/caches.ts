// What is slow to make from a map is made once, for all the arenas that play on it: a server's
// rooms, or the states of one client. Without this, each arena on a built-in map takes 25 times as
// long to create. Nothing that is kept here ever changes, so no arena can affect another.
import type { NavMesh } from '@hillock/navigation';
import type { MeshOptions } from '@hillock/physics';
import type { ArenaPart } from './map';

/** The parts that stay put, indexed for collision. */
export interface StillMeshes {
  readonly meshes: readonly MeshOptions[];
  /** The height of their lowest vertex. */
  readonly lowest: number;
}

/** The frozen lists that `readParts` made. */
export const checkedParts: WeakSet<object> = /* @__PURE__ */ new WeakSet();

export const meshesByParts: WeakMap<readonly ArenaPart[], StillMeshes> =
  /* @__PURE__ */ new WeakMap();

/** Routes are known by a text, which cannot be held weakly. So only the latest are kept. */
const KEPT_ROUTES = 8;
const latestRoutes = /* @__PURE__ */ new Map<string, NavMesh | null>();

export function recallRoutes(key: string, make: () => NavMesh | null): NavMesh | null {
  const known = latestRoutes.get(key);
  const routes = known === undefined ? make() : known;
  latestRoutes.delete(key);
  latestRoutes.set(key, routes);
  const [oldest] = latestRoutes.keys();
  if (latestRoutes.size > KEPT_ROUTES) latestRoutes.delete(oldest);
  return routes;
}
