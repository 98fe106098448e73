import { emit } from '../../events';
import type { Writable } from '../../internal/unlocked';
import { loadTick, saveTick } from '../game';
import {
  type AuthorityMessage,
  authorityMessage,
  checkFingerprint,
  decodeRows,
  MAX_TRAIL,
  refuseMessage,
  shortChecksum,
} from '../messages';
import { cutReplay, recordRow, truncateReplay } from '../replay/record';
import { clearReplay } from '../replay/replay';
import { areEqual, unpackRow } from '../rows';
import { emitTick } from '../stream';
import { guessTick, type RollbackClient } from './client';
import { describeDesync } from './desync';
import { reportLead } from './pace';
import { announce } from './predicted-events';

/** Ticks are stored in 32 bits, and a client runs a little beyond those that it is sent. */
const LAST_TICK = 0xffff0000;

/**
 * Takes a message from the authority, in any order and any number of times, and plays again any
 * ticks that were guessed wrong. Bad bytes throw a `FormatError` and change nothing.
 */
export function receiveFromAuthority(client: RollbackClient, bytes: Uint8Array): void {
  const fn = 'receiveFromAuthority';
  const { internal } = client;
  const { setup, outbox, pace } = internal;
  const message = authorityMessage.load(bytes);
  checkFingerprint(fn, setup, message.fingerprint);
  if (message.firstTick > LAST_TICK) refuseMessage(fn, 'far-future', 'the tick is out of range');
  const rows = decodeRows(fn, setup, message.rows);

  const save = neededSave(client, message);
  if (save) loadSave(client, save, message);
  if (isWaitingForSave(client)) return;

  outbox.acknowledgedUntil = Math.max(outbox.acknowledgedUntil, message.inputsUntil);
  // A watcher has no inputs to be early with, so it only stays just past the final ticks.
  const finalTick = message.firstTick + rows.length;
  const lead = internal.seat === null ? client.tick - finalTick - pace.shift : message.lead;
  if (lead !== null) reportLead(pace, lead);

  const guessedRight = confirmRows(client, message, rows);
  if (save || !guessedRight) rollBack(client);
}

function isWaitingForSave({ internal: { wants } }: RollbackClient): boolean {
  return wants === 'save' || wants === 'repair';
}

/** A save skips events, so one that is not needed is passed over. */
function neededSave(
  client: RollbackClient,
  { save, firstTick }: AuthorityMessage,
): Uint8Array | undefined {
  const skipped = firstTick - client.confirmedTick;
  const isNeeded = isWaitingForSave(client) ? skipped >= 0 : save?.isForced && skipped > 0;
  return isNeeded ? save?.bytes : undefined;
}

function loadSave(
  client: Writable<RollbackClient>,
  save: Uint8Array,
  message: AuthorityMessage,
): void {
  const { internal, confirmedTick: from } = client;
  const { setup, replay } = internal;
  const { firstTick: tick } = message;
  client.confirmedState = setup.game.load(save, client.confirmedState);
  client.state = setup.game.load(save, client.state);

  if (internal.wants === 'repair') {
    const desync = describeDesync(client, message);
    emit(client, desync);
    if (replay) truncateReplay(replay, desync.tick);
  }
  emit(client, { type: 'loaded', from, tick });
  if (replay && !client.ready) clearReplay(replay, tick);
  else if (replay) cutReplay(replay, client.confirmedState, tick);

  client.confirmedTick = internal.lastAgreedTick = tick;
  client.ready = true;
  internal.wants = 'nothing';
  internal.trail.length = 0;
  internal.scratch = new Uint8Array(2 * save.length);
  if (tick > from) internal.lastFinalRow = setup.idleRow;
  for (const byTick of [internal.outbox.inputs, internal.announced]) {
    for (const at of byTick.keys()) if (at < tick) byTick.delete(at);
  }
}

/** Plays the rows that are news on the confirmed state, and returns whether all had been guessed. */
function confirmRows(
  client: RollbackClient,
  message: AuthorityMessage,
  rows: readonly Uint8Array[],
): boolean {
  const { internal } = client;
  const known = client.confirmedTick - message.firstTick;
  if (known < 0) {
    internal.wants = 'ticks';
    return true;
  }
  let guessedRight = true;
  for (const row of rows.slice(known)) {
    const guess = internal.guesses.shift();
    guessedRight &&= guess !== undefined && areEqual(guess, row);
    confirmTick(client, row);
    internal.wants = matchesChecksum(client, message) ? 'nothing' : 'repair';
    if (internal.wants === 'repair') break;
  }
  return guessedRight;
}

function confirmTick(client: Writable<RollbackClient>, row: Uint8Array): void {
  const { internal, confirmedState, confirmedTick: tick } = client;
  const { setup, replay } = internal;
  if (replay) recordRow(replay, confirmedState, row);
  setup.game.step(confirmedState, unpackRow(setup, row));

  const events = setup.game.drainEvents(confirmedState);
  emitTick(client.confirmed, tick, events);
  announce(client.predicted, internal.announced, tick, events);
  internal.announced.delete(tick);
  internal.outbox.inputs.delete(tick);
  internal.lastFinalRow = row;
  client.confirmedTick++;
}

/** A tick that has no checksum passes, and is kept in the trail in case the next one fails. */
function matchesChecksum(
  { confirmedState, confirmedTick: tick, internal }: RollbackClient,
  { firstTick, checksums, checksumEvery }: AuthorityMessage,
): boolean {
  const isChecked = tick % checksumEvery === 0;
  if (!isChecked && checksumEvery > MAX_TRAIL) return true;
  const save = saveTick(internal.setup.game, confirmedState, internal.scratch);
  const index = tick / checksumEvery - Math.floor(firstTick / checksumEvery) - 1;
  if (isChecked && shortChecksum(save) === checksums[index]) {
    internal.lastAgreedTick = tick;
    internal.trail.length = 0;
    return true;
  }
  internal.trail.push(new Uint8Array(save));
  if (internal.trail.length > MAX_TRAIL) internal.trail.shift();
  return !isChecked;
}

function rollBack(client: Writable<RollbackClient>): void {
  const { setup, guesses, pace, scratch } = client.internal;
  if (client.tick < client.confirmedTick) {
    pace.shift += client.confirmedTick - client.tick;
    client.tick = client.confirmedTick;
  }
  const confirmed = saveTick(setup.game, client.confirmedState, scratch);
  client.state = loadTick(setup.game, confirmed, client.state);
  guesses.length = 0;
  while (client.confirmedTick + guesses.length < client.tick) guessTick(client);
}
