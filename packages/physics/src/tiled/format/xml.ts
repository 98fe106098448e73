// Rewrites Tiled's XML in the layout of its JSON, so that there is one reader for both.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import type { Fields } from './element';

type Json = Record<string, unknown>;

const LAYER_TYPES = /* @__PURE__ */ new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

export function xmlToFields(text: string): Fields {
  const root = parseXml(text, { ignoreUndefinedEntities: true }).root as XmlElement;
  return { ...convert(root), type: root.name };
}

function convert(element: XmlElement): Json {
  const json: Json = { ...element.attributes };
  const append = (key: string, item: Json): void => {
    if (Array.isArray(json[key])) json[key].push(item);
    else json[key] = [item];
  };
  for (const child of childrenOf(element)) {
    const { name, attributes } = child;
    if (name === 'properties') json.properties = childrenOf(child).map(convertProperty);
    else if (name === 'data') Object.assign(json, convertData(child));
    else if (name === 'image')
      Object.assign(json, { imagewidth: attributes.width, imageheight: attributes.height });
    else if (name === 'polygon' || name === 'polyline')
      json[name] = convertPoints(attributes.points);
    else if (element.name === 'template' || element.name === 'tile') json[name] = convert(child);
    else if (LAYER_TYPES.has(name))
      append('layers', { ...convert(child), type: LAYER_TYPES.get(name) });
    else if (name === 'tileset' || name === 'tile' || name === 'object')
      append(`${name}s`, convert(child));
    else if (['tileoffset', 'ellipse', 'capsule', 'point', 'text'].includes(name))
      json[name] = { ...attributes };
  }
  return json;
}

function convertData(data: XmlElement): Json {
  const { encoding, compression } = data.attributes;
  const tilesOf = (parent: XmlElement): unknown =>
    encoding ? parent.text : childrenOf(parent).map((tile) => Number(tile.attributes.gid ?? 0));
  const chunks = childrenOf(data).filter((child) => child.name === 'chunk');
  if (chunks.length === 0) return { encoding, compression, data: tilesOf(data) };
  return {
    encoding,
    compression,
    chunks: chunks.map((chunk) => ({ ...chunk.attributes, data: tilesOf(chunk) })),
  };
}

function convertPoints(points = ''): Json[] {
  return (points.match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(',');
    return { x, y };
  });
}

function convertProperty(property: XmlElement): { name: string; type: string; value: unknown } {
  const { name, type, value } = property.attributes;
  const children = childrenOf(property);
  if (type === 'list') return { name, type, value: children.map(convertProperty) };
  // A string of several lines is the element's text.
  if (type !== 'class') return { name, type, value: parseValue(type, value ?? property.text) };
  // JSON gives a class's members as bare values.
  const members = children.flatMap(childrenOf).map(convertProperty);
  return {
    name,
    type,
    value: Object.fromEntries(members.map((member) => [member.name, member.value])),
  };
}

function parseValue(type: string, text: string): unknown {
  if (type === 'bool') return text === 'true' || text === '1';
  return type === 'int' || type === 'float' || type === 'object' ? Number(text) : text;
}

function childrenOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}
