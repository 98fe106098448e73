import { defaultMod, loadMod, type Mod } from '@hillock/ski-gen';

const DUNES = import.meta.glob<string>('../../../../packages/ski-gen/mods/dunes/*/*', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** The mods that come with the demo, by the name that an address uses. */
export const EXAMPLES = {
  snow: async (): Promise<Mod> => defaultMod,
  dunes: async (): Promise<Mod> => {
    const files = Object.entries(DUNES).map(async ([path, url]) => ({
      name: path.split('/').slice(-2).join('/'),
      data: new Uint8Array(await (await fetch(url)).arrayBuffer()),
    }));
    return loadMod(await Promise.all(files));
  },
};

export type ExampleName = keyof typeof EXAMPLES;
