// What the caller says that each layer and class is.
import { checkObject, show } from '@hillock/core/internal';
import type { BoxKind } from '../level/piece';
import { createOptionsReader, type TileOptions } from '../tiles/options';

/** A kind of box, or its options. `null` leaves out a class, or a layer in a group. */
export type TiledLayerRole = BoxKind | Omit<TileOptions, 'ramp' | 'rotation'> | null;

/** Null for what does not collide. Equal roles are one object. */
export type Role = TileOptions | null;

export interface Roles {
  readonly byName: ReadonlyMap<string, Role>;
  /** Every layer name and class met so far. */
  readonly seen: Set<string>;
}

export function readRoles(layers: Readonly<Record<string, TiledLayerRole>>): Roles {
  checkObject('readTiledMap', 'layers', layers);
  const readOptions = createOptionsReader('readTiledMap');
  const byName = new Map<string, Role>();
  for (const [name, role] of Object.entries(layers)) {
    const label = `layers[${show(name)}]`;
    const options =
      role === null ? null : readOptions(label, typeof role === 'string' ? { kind: role } : role);
    if (options?.ramp || options?.rotation) {
      throw new TypeError(
        `readTiledMap: ${label} cannot have a ramp or a rotation. Draw the shape in Tiled`,
      );
    }
    byName.set(name, options);
  }
  return { byName, seen: new Set() };
}

/** The role of what has this name or class, or else the one that it inherits. */
export function findRole(roles: Roles, name: string, inherited: Role): Role {
  if (name === '') return inherited;
  roles.seen.add(name);
  const role = roles.byName.get(name);
  return role === undefined ? inherited : role;
}
