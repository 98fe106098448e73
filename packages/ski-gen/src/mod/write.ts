import { checkKeys, checkString } from '@hillock/core/internal';
import type { Mod, ModEntry, ModFile } from './mod';
import { toBytes } from './text';
import { checkMod } from './verify';

/** The options of `toModFiles`. */
export interface ModFilesOptions {
  /** Written as each JSON file's `$schema`: a URL, or a path from the `config` folder. */
  schema?: string;
}

/** A mod as clean files under `config/` and `textures/`, which `loadMod` reads back unchanged. */
export function toModFiles(mod: Mod, options: ModFilesOptions = {}): ModFile[] {
  checkMod('toModFiles', 'mod', mod);
  checkKeys('toModFiles', 'options', options, { schema: true });
  const { schema } = options;
  if (schema !== undefined) checkString('toModFiles', 'schema', schema);

  function config(type: string, { name, texture, custom }: ModEntry, own: object): ModFile {
    const json = { $schema: schema, type, properties: { texture, ...own, custom } };
    return { name: `config/${name}.json`, data: `${JSON.stringify(json, null, 2)}\n` };
  }

  const { gravity, steering, turnFriction } = mod.player;
  return [
    ...mod.tiles.map((tile) =>
      config('tile', tile, {
        forward_friction: tile.forwardFriction,
        sideway_friction: tile.sidewayFriction,
        distribution: tile.distribution,
        ground: tile.ground || undefined,
      }),
    ),
    ...mod.objects.map((object) =>
      config('object', object, { distribution: object.distribution, hitbox: object.hitbox }),
    ),
    config('player', mod.player, { gravity, steering, turn_friction: turnFriction }),
    ...Object.entries(mod.textures).map(([name, data]) => ({
      name: `textures/${name}`,
      data: new Uint8Array(toBytes(data)),
    })),
  ];
}
