import { show } from '@hillock/core/internal';
import { checkNesting } from './format/budget';
import { childrenOf, type Element, numberOf, refusal, textOf } from './format/element';
import type { Point } from './geometry/outline';
import { findRole, type Role, type Roles } from './roles';

/** A tile layer or an object layer, with what it inherits from its groups. */
export interface Layer extends Element {
  readonly name: string;
  readonly type: 'tilelayer' | 'objectgroup';
  readonly role: Role;
  /** In pixels. */
  readonly offset: Point;
}

/** The layers of a map, out of their groups, in the order of the file. Hidden ones count. */
export function listLayers(map: Element, roles: Roles): Layer[] {
  const layers: Layer[] = [];

  function addGroup(group: Element, inherited: Role, [x, y]: Point, path: string[]): void {
    checkNesting(group, path.length);
    for (const child of childrenOf(group, 'layers')) {
      const name = textOf(child, 'name');
      const layer = { fields: child.fields, label: `layer ${show(name)}`, place: { key: name } };
      const names = [textOf(layer, 'class'), name, [...path, name].join('/')];
      const role = names.reduce((outer, key) => findRole(roles, key, outer), inherited);
      const offset: Point = [x + numberOf(layer, 'offsetx', 0), y + numberOf(layer, 'offsety', 0)];

      const type = textOf(layer, 'type');
      if (type === 'group') addGroup(layer, role, offset, [...path, name]);
      else if (type === 'tilelayer' || type === 'objectgroup')
        layers.push({ ...layer, name, type, role, offset });
      else if (role && (type !== 'imagelayer' || names.some((key) => roles.byName.has(key)))) {
        const advice = 'Draw its collision on a tile layer or an object layer';
        const problem = `is of the type ${show(type)}, which has no shapes. ${advice}`;
        throw refusal(layer, 'unsupported', problem);
      }
    }
  }
  addGroup(map, null, [0, 0], []);
  return layers;
}
