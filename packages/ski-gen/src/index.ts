// Mods
export { defaultMod } from './mod/default';
export { type LoadModOptions, loadMod } from './mod/load';
export {
  defaultSkierTuning,
  type Mod,
  type ModEntry,
  type ModFile,
  type ModJson,
  type ModPlayer,
  type ObjectKind,
  type SkierTuning,
  type TileKind,
} from './mod/mod';
export { isModError, type ModError, type ModProblem } from './mod/problems';
export { type ModFilesOptions, toModFiles } from './mod/write';

// Editing a mod
export { addModFiles } from './draft/add-files';
export {
  createModDraft,
  type ModDraft,
  type ModDraftReading,
  readModDraft,
  type TypedModNumber,
} from './draft/draft';
export { copyModKind, removeModKind, setModNumber, setModPicture } from './draft/kinds';
export { type ListedModFile, pickModFiles } from './draft/listing';
export { measurePicture } from './mod/review';

// Slopes
export { objectChance, tileChance } from './slope/chance';
export { defaultSlopeOptions, type SlopeSource } from './slope/recipe';
export {
  createSlopeStream,
  generateSlope,
  getLaneCenter,
  nextSlopeRow,
  type Slope,
  type SlopeObject,
  type SlopeOptions,
  type SlopeRow,
  type SlopeStream,
  type SlopeStreamOptions,
} from './slope/slope';

// Riding
export { createRun, getRow, type Run, type RunEvent, type RunOptions, type Skier } from './run/run';
export { type SkierInput, steerToward, stepRun } from './run/step';
export { loadRun, runFormat, saveRun } from './run/save';

export { skiGenLimits } from './limits';
export {
  drainEvents,
  type EventQueue,
  type Format,
  type FormatError,
  isFormatError,
  type Vec2,
} from '@hillock/core';
