import {
  checksum,
  createFormatError,
  defineFormat,
  type Format,
  type SavedFields,
} from '@hillock/core';
import { indexTriangles, type Mesh } from '../geometry/mesh';
import { MAX_COUNT } from '../limits';
import { changesFormat, meshesNamedBy } from './changes';
import { createLevel } from './level';
import { releaseMesh, retainMesh } from './mesh-store';
import {
  BOX_FIELDS,
  checkMeshRecord,
  checkPiece,
  MESH_FIELD,
  PIECE_FIELD,
  recordMesh,
  recordPiece,
  type SavedScenery,
  settingsOf,
  trianglesIn,
  upgradeBox,
} from './records';
import { type Level, type LevelState, setScenery, stateOf } from './state';

const SCENERY_FIELD = { list: PIECE_FIELD, maxLength: MAX_COUNT } as const;
const V1_SCENERY_FIELD = { list: { fields: BOX_FIELDS }, maxLength: MAX_COUNT } as const;

const FIELDS = {
  meshes: { list: MESH_FIELD, maxLength: 2e6 },
  scenery: { constant: SCENERY_FIELD },
  changes: changesFormat,
} as const;
const V1_FIELDS = { scenery: V1_SCENERY_FIELD, changes: changesFormat } as const;

/** The format of a whole level, to use as a field of `defineFormat`. */
export const levelFormat: Format<Level> = /* @__PURE__ */ defineFormat<typeof FIELDS, Level>({
  tag: 'LEVL',
  version: 2,
  name: 'Level',
  fields: FIELDS,
  upgrades: {
    1: {
      fields: V1_FIELDS,
      upgrade: ({ scenery, changes }: SavedFields<typeof V1_FIELDS>) => ({
        meshes: [],
        scenery: scenery.map(upgradeBox),
        changes,
      }),
    },
  },
  capture(level: Level) {
    const state = stateOf('saveLevel', level);
    const { records, meshes } = savedSceneryOf(state);
    const all = eachOnce([...meshes, ...state.pieces.flatMap((piece) => piece?.mesh ?? [])]);
    return { meshes: all.map(recordMesh), scenery: records, changes: level };
  },
  check: checkLevel,
  restore: restoreLevel,
});

const guardedChangesFormat: Format<Level> = /* @__PURE__ */ defineFormat({
  tag: 'LVCH',
  version: 1,
  name: 'LevelChanges',
  fields: { scenery: 'u32', changes: changesFormat },
  capture: (level: Level) => ({ scenery: sceneryChecksumOf(level), changes: level }),
  // This format is never nested and nothing has changed yet, so it is safe to refuse here.
  restore(saved, level?: Level): Level {
    if (saved.scenery !== sceneryChecksumOf(level as Level)) {
      const message = 'loadLevelChanges: the level has other scenery than the one saved';
      throw createFormatError('wrong-scenery', message, { offset: 6 });
    }
    return saved.changes.restore(level);
  },
});

/** The level as bytes, with its scenery and each of its meshes once: a view of `out` when it fits. */
export function saveLevel(level: Level, out?: Uint8Array): Uint8Array<ArrayBuffer> {
  return levelFormat.save(level, out);
}

/** Reads a saved level, in place when given `into`. Bad bytes throw a `FormatError`. */
export function loadLevel(bytes: Uint8Array, into?: Level): Level {
  if (into !== undefined) stateOf('loadLevel', into);
  return levelFormat.load(bytes, into);
}

/** All of the level but its scenery and triangles, for a save made every tick: a view of `out` when it fits. */
export function saveLevelChanges(level: Level, out?: Uint8Array): Uint8Array<ArrayBuffer> {
  stateOf('saveLevelChanges', level);
  return guardedChangesFormat.save(level, out);
}

/** Reads saved changes into a level that has the same scenery and meshes. Bad bytes throw a `FormatError`. */
export function loadLevelChanges(bytes: Uint8Array, into: Level): Level {
  stateOf('loadLevelChanges', into);
  return guardedChangesFormat.load(bytes, into);
}

function checkLevel({ meshes, scenery, changes }: SavedFields<typeof FIELDS>): string | false {
  const held = new Set(meshes.map((mesh) => mesh.hash));
  const isHeld = (hash: number | undefined) => hash === undefined || held.has(hash);
  const isWhole =
    meshesNamedBy(changes.saved).every(isHeld) &&
    scenery.every(({ extras }) => isHeld(extras?.mesh?.hash));
  if (!isWhole) return 'a piece names a mesh that is not in the save';
  return (
    meshes.map(checkMeshRecord).find(Boolean) ?? scenery.map(checkPiece).find(Boolean) ?? false
  );
}

function restoreLevel(
  { meshes, scenery, changes }: SavedFields<typeof FIELDS>,
  level: Level = createLevel(),
): Level {
  const state = level.internal;
  const loaded = meshes.map(
    (record) => state.meshes.byHash.get(record.hash)?.mesh ?? indexTriangles(trianglesIn(record)),
  );
  for (const mesh of loaded) retainMesh(state.meshes, mesh);
  if (scenery !== savedSceneryOf(state).records) {
    setScenery(
      state,
      scenery.map((record) => settingsOf(record, state.meshes)),
    );
  }
  changes.restore(level);
  for (const mesh of loaded) releaseMesh(state.meshes, mesh, state.tick);
  return level;
}

function savedSceneryOf(state: LevelState): SavedScenery {
  state.savedScenery ??= {
    records: state.scenery.map(recordPiece),
    meshes: eachOnce(state.scenery.flatMap((piece) => piece.mesh ?? [])),
    checksum: null,
  };
  return state.savedScenery;
}

function sceneryChecksumOf({ internal }: Level): number {
  const saved = savedSceneryOf(internal);
  if (saved.checksum === null) {
    // Stored changes hold the checksum of version 1's bytes, so plain boxes must keep giving it.
    const isPlain = saved.records.every(({ extras }) => !extras);
    const fields = { scenery: isPlain ? V1_SCENERY_FIELD : SCENERY_FIELD };
    saved.checksum = checksum(
      defineFormat({ tag: 'SCNY', version: 1, fields }).save({ scenery: saved.records }),
    );
  }
  return saved.checksum;
}

function eachOnce(meshes: Mesh[]): Mesh[] {
  return [...new Map(meshes.map((mesh) => [mesh.internal.hash, mesh])).values()];
}
