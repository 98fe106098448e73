import { checkNesting } from './budget';
import { childrenOf, type Element, isFields, textOf } from './element';

/** A custom property's value. A colour or a file is a string, and a reference is the object's `id`. */
export type TiledProperty = string | number | boolean | readonly TiledProperty[] | TiledProperties;

/** Custom properties, by name. */
export interface TiledProperties {
  readonly [name: string]: TiledProperty;
}

export function propertiesOf(element: Element): TiledProperties {
  // Before Tiled 1.2, JSON had them by name already.
  if (isFields(element.fields.properties)) return element.fields.properties as TiledProperties;
  const properties = childrenOf(element, 'properties');
  return Object.fromEntries(
    properties.map((property) => [textOf(property, 'name'), readValue(property, 0)]),
  );
}

function readValue(property: Element, depth: number): TiledProperty {
  checkNesting(property, depth);
  if (property.fields.type !== 'list') return property.fields.value as TiledProperty;
  return childrenOf(property, 'value').map((item) => readValue(item, depth + 1));
}
