import { getOrCreate } from '../../lists';
import { childOf, classOf, type Element, textOf } from './element';
import { loadFile, type ReadFile, resolvePath } from './files';
import { propertiesOf } from './properties';
import type { TilesetUse } from './tilesets';

/** An object with its template applied. */
export interface FullObject extends Element {
  /** The template's own tileset, if the object's `gid` comes from there. */
  readonly tilesets?: readonly TilesetUse[];
}

const SHAPES = ['polygon', 'polyline', 'ellipse', 'capsule', 'point', 'text'];

/** Gives a function that applies an object's template, and reads each file only once. */
export function createTemplateReader(
  read: ReadFile | undefined,
  readTileset?: (entry: Element) => Promise<TilesetUse>,
): (object: Element) => Promise<FullObject> {
  const templates = new Map<string, Promise<FullObject>>();

  async function load(path: string): Promise<FullObject> {
    const file = await loadFile(read, 'template', path);
    const tilesets =
      readTileset && file.fields.tileset ? [await readTileset(childOf(file, 'tileset'))] : [];
    return { ...childOf(file, 'object'), tilesets };
  }

  return async (object) => {
    if (!textOf(object, 'template')) return object;
    const path = resolvePath(object, textOf(object, 'template'));
    const template = await getOrCreate(templates, path, load);

    const fields = { ...template.fields };
    if (SHAPES.some((shape) => object.fields[shape]))
      for (const shape of SHAPES) delete fields[shape];
    Object.assign(fields, object.fields, {
      class: classOf(object) || classOf(template),
      properties: { ...propertiesOf(template), ...propertiesOf(object) },
    });
    return { ...object, fields, tilesets: object.fields.gid ? undefined : template.tilesets };
  };
}
