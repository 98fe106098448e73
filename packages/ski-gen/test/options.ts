import {
  createRun,
  createSlopeStream,
  defaultMod,
  generateSlope,
  loadMod,
  stepRun,
  toModFiles,
} from '@hillock/ski-gen';
import { loadModFolder, readModFolder } from '@hillock/ski-gen/node';

const SOURCE = { mod: defaultMod, seed: 1 };
const FOLDER = new URL('../mods/default', import.meta.url);

export default {
  loadMod: (extra) => loadMod([], { base: defaultMod, ...extra }),
  toModFiles: (extra) => toModFiles(defaultMod, { ...extra }),
  loadModFolder: (extra) => loadModFolder(FOLDER, { ...extra }),
  readModFolder: (extra) => readModFolder(FOLDER, { ...extra }),
  generateSlope: (extra) => generateSlope({ ...SOURCE, length: 1, ...extra }),
  createSlopeStream: (extra) => createSlopeStream({ ...SOURCE, ...extra }),
  createRun: (extra) => createRun({ ...SOURCE, ...extra }),
  stepRun: (extra) => stepRun(createRun(SOURCE), { ...extra }, 0),
};
