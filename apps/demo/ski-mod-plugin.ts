// SKI_MOD=<folder> gives the ski pages a mod from disk, and sends it again whenever it is saved.
import { readdirSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ModError } from '@hillock/ski-gen';
import type * as folders from '@hillock/ski-gen/node';
import { type Plugin, runnerImport } from 'vite';
import type { DiskMod } from './src/ski/disk-mod';

const ID = 'virtual:ski-mod';
const RESOLVED_ID = `\0${ID}`;
/** Editors save in several steps. This is how long to wait for the last, in milliseconds. */
const SETTLE = 100;

export function skiMod(typed = process.env.SKI_MOD): Plugin {
  // Under pnpm, INIT_CWD is the folder that the command was typed in.
  const folder = typed ? resolve(process.env.INIT_CWD ?? '.', typed) : undefined;
  const read = folder ? createReader(folder) : async () => null;
  return {
    name: 'ski-mod',
    configResolved() {
      if (folder) checkFolder(folder);
    },
    resolveId: (id) => (id === ID ? RESOLVED_ID : undefined),
    async load(id) {
      if (id !== RESOLVED_ID) return undefined;
      return { code: `export default ${JSON.stringify(await read())};`, moduleType: 'js' };
    },
    configureServer({ watcher, environments: { client } }) {
      if (!folder) return;
      let timer: NodeJS.Timeout | undefined;
      async function send(): Promise<void> {
        const module = client.moduleGraph.getModuleById(RESOLVED_ID);
        if (module) client.moduleGraph.invalidateModule(module);
        client.hot.send('ski-mod', await read());
      }
      watcher.add(folder).on('all', (_, path) => {
        if (!(path + sep).startsWith(folder + sep)) return;
        clearTimeout(timer);
        timer = setTimeout(send, SETTLE);
      });
    },
  };
}

function checkFolder(folder: string): void {
  try {
    readdirSync(folder);
  } catch {
    const why = `SKI_MOD must name a mod's folder, and ${folder} cannot be opened as one.`;
    // Vite prints the stack, which would mean nothing to whoever mistyped a path.
    throw Object.assign(new Error(why), { stack: why });
  }
}

function createReader(folder: string): () => Promise<DiskMod> {
  // Vite runs the package from source, since a fresh clone has not built it.
  const source = fileURLToPath(
    new URL('../../packages/ski-gen/src/node/index.ts', import.meta.url),
  );
  let reader: Promise<{ module: typeof folders }> | undefined;
  const name = basename(folder);
  return async () => {
    reader ??= runnerImport(source, { resolve: { tsconfigPaths: true } });
    const { readModFolder } = (await reader).module;
    try {
      const files = readModFolder(folder, { strays: true }).map((file) => ({
        name: file.name,
        base64: Buffer.from(file.data).toString('base64'),
      }));
      return { name, files, faults: [] };
    } catch (error) {
      const { problems = [error as Error] } = error as Partial<ModError>;
      return { name, files: [], faults: problems.map(({ message }) => message) };
    }
  };
}
