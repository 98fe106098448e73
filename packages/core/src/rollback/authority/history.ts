// What an authority remembers, in rings: inputs for a client that must catch up, and the latest
// states for one that has gone wrong.
import { loadTick, type Setup, saveTick } from '../game';
import { type Evidence, MAX_TRAIL, shortChecksum } from '../messages';
import { unpackRow } from '../rows';

export interface History {
  /** How many ticks back its rows reach. */
  readonly ticks: number;
  readonly checksumEvery: number;
  readonly rowBytes: number;
  /** Both rings are one longer than `ticks`, so that a step that throws spoils no row that may be sent. */
  readonly rows: Uint8Array;
  readonly checksums: Uint16Array;
  readonly snapshots: Snapshot[];
  /** A state to load snapshots into. */
  spare: unknown;
}

/** A state that was checksummed. Its buffer is used again, so that a steady step allocates none. */
interface Snapshot {
  tick: number;
  buffer: Uint8Array;
  length: number;
}

/** A client reports a desync within a round trip, or a few when messages are lost. */
const SNAPSHOT_TICKS = 256;

export function createHistory(rowBytes: number, ticks: number, checksumEvery: number): History {
  return {
    ticks,
    checksumEvery,
    rowBytes,
    rows: new Uint8Array((ticks + 1) * rowBytes),
    checksums: new Uint16Array(ticks + 1),
    snapshots: Array.from({ length: Math.ceil(SNAPSHOT_TICKS / checksumEvery) + 2 }, () => ({
      tick: -1,
      buffer: new Uint8Array(),
      length: 0,
    })),
    spare: undefined,
  };
}

export function rowAt({ rows, rowBytes, ticks }: History, tick: number): Uint8Array {
  const start = (tick % (ticks + 1)) * rowBytes;
  return rows.subarray(start, start + rowBytes);
}

export function checksumAt({ checksums }: History, tick: number): number {
  return checksums[tick % checksums.length];
}

/** Keeps the state of `tick` and its checksum, if that is one of the ticks that have one. */
export function rememberState(
  history: History,
  { game }: Setup,
  state: unknown,
  tick: number,
): void {
  if (tick % history.checksumEvery !== 0) return;
  const snapshot = snapshotFor(history, tick);
  // It is void until the save, which may throw, is done.
  snapshot.tick = -1;
  const bytes = saveTick(game, state, snapshot.buffer);
  if (bytes.length > snapshot.buffer.length) {
    snapshot.buffer = new Uint8Array(Math.ceil(bytes.length * 1.25));
  }
  if (bytes.buffer !== snapshot.buffer.buffer) snapshot.buffer.set(bytes);
  snapshot.tick = tick;
  snapshot.length = bytes.length;
  history.checksums[tick % history.checksums.length] = shortChecksum(bytes);
}

/** The game as it was at `tick`, in the history's spare state, if that is still remembered. */
export function recallState(
  history: History,
  { game }: Setup,
  present: unknown,
  tick: number,
): unknown {
  const snapshot = tick < 0 ? undefined : snapshotFor(history, tick);
  if (snapshot?.tick !== tick) return undefined;
  const base = game.load(game.save(present), history.spare);
  history.spare = loadTick(game, snapshot.buffer.slice(0, snapshot.length), base);
  return history.spare;
}

/**
 * Plays again from the checksum before `tick`, to find the first state that is not as in a client's
 * `trail`. It finds none if that does not lead where it did the first time.
 */
export function findEvidence(
  history: History,
  setup: Setup,
  present: unknown,
  tick: number,
  trail: Uint16Array,
): Evidence | null {
  const { game } = setup;
  const start = tick - history.checksumEvery;
  if (trail.length <= 1 || history.checksumEvery > MAX_TRAIL) return null;
  const state = recallState(history, setup, present, start);
  if (!state) return null;
  let evidence: Evidence | null = null;
  let ours = 0;
  for (let at = start + 1; at <= tick; at++) {
    game.step(state, unpackRow(setup, rowAt(history, at - 1)));
    game.drainEvents(state);
    const bytes = saveTick(game, state);
    const theirs = trail[trail.length - 1 - (tick - at)];
    ours = shortChecksum(bytes);
    if (theirs !== undefined && theirs !== ours) {
      evidence ??= { tick: at, bytes: new Uint8Array(bytes) };
    }
  }
  return ours === checksumAt(history, tick) ? evidence : null;
}

function snapshotFor({ snapshots, checksumEvery }: History, tick: number): Snapshot {
  return snapshots[Math.floor(tick / checksumEvery) % snapshots.length];
}
