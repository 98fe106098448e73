import { emit } from '../events';
import { checksum } from '../hash';
import { guessTick, type RollbackClient } from './client';
import { firstDifference, loadTick, type Movable, saveTick, unpackRow } from './game';
import {
  type AuthorityMessage,
  authorityMessage,
  checkFingerprint,
  decodeRows,
  HISTORY,
  refuseMessage,
} from './messages';
import { reportLead } from './pace';
import { announce } from './predicted-events';
import { clearReplay, recordTick } from './replay';

/** Ticks are stored in 32 bits, and a client runs a little beyond those that it is sent. */
const LAST_TICK = 0xffff0000;

/**
 * Takes a message from the authority, in any order and any number of times, and plays again any
 * ticks that were guessed wrong. Bad bytes throw a `FormatError` and change nothing.
 */
export function receiveFromAuthority<State, Input, Event>(
  client: RollbackClient<State, Input, Event>,
  bytes: Uint8Array,
): void {
  const fn = 'receiveFromAuthority';
  const { internal } = client;
  const message = authorityMessage.load(bytes);
  checkFingerprint(fn, internal.session, message.fingerprint);
  if (message.firstTick > LAST_TICK) refuseMessage(fn, 'far-future', 'the tick is out of range');
  const rows = decodeRows(fn, internal.session, message.rows);

  let guessedWrong = false;
  if (message.save && needsSave(client, message.firstTick)) {
    loadSave(client, message.save, message.firstTick);
    guessedWrong = true;
  }
  if (internal.wants === 'save') return;

  internal.inputsUntil = Math.max(internal.inputsUntil, message.inputsUntil);
  if (message.lead !== null) reportLead(internal.pace, message.lead);
  const known = client.confirmedTick - message.firstTick;
  if (known < 0) internal.wants = 'ticks';
  for (let i = known; i >= 0 && i < rows.length; i++) {
    internal.wants = 'nothing';
    const guess = internal.guesses.shift();
    guessedWrong ||= !guess || firstDifference(guess, rows[i]) >= 0;
    confirmTick(client, rows[i]);
    if (!matchesChecksum(client, message)) break;
  }
  if (guessedWrong) playAgain(client);
}

/** A save skips events, so one that is not needed is passed over. */
function needsSave<S, I, E>(client: RollbackClient<S, I, E>, tick: number): boolean {
  const behind = tick - client.confirmedTick;
  return client.internal.wants === 'save' ? behind >= 0 : behind > HISTORY;
}

function loadSave<S, I, E>(
  client: Movable<RollbackClient<S, I, E>>,
  save: Uint8Array,
  tick: number,
): void {
  const { internal } = client;
  client.confirmedState = internal.session.game.load(save, client.confirmedState);
  client.state = internal.session.game.load(save, client.state);
  emit(client, { type: 'loaded', from: client.confirmedTick, tick });
  client.confirmedTick = tick;
  client.ready = true;
  internal.wants = 'nothing';
  internal.lastFinalRow = internal.session.idleRow;
  for (const byTick of [internal.inputs, internal.given]) {
    for (const at of byTick.keys()) if (at < tick) byTick.delete(at);
  }
  if (internal.replay) clearReplay(internal.replay, tick);
}

function confirmTick<S, I, E>(client: Movable<RollbackClient<S, I, E>>, row: Uint8Array): void {
  const { internal, confirmedState, confirmedTick: tick } = client;
  const { game } = internal.session;
  const inputs = unpackRow(internal.session, row);
  if (internal.replay) recordTick(internal.replay, confirmedState, inputs);
  game.step(confirmedState, inputs);

  const events = game.drainEvents(confirmedState);
  for (const event of events) emit(client.confirmed, { tick, event });
  announce(client.predicted, internal.given, tick, events);
  internal.given.delete(tick);
  internal.inputs.delete(tick);
  internal.lastFinalRow = row;
  client.confirmedTick++;
}

function matchesChecksum<S, I, E>(
  client: RollbackClient<S, I, E>,
  { checksum: expected }: AuthorityMessage,
): boolean {
  if (expected?.tick !== client.confirmedTick) return true;
  const { internal } = client;
  if (checksum(saveTick(internal.session.game, client.confirmedState)) === expected.value)
    return true;
  emit(client, { type: 'desync', tick: expected.tick });
  internal.wants = 'save';
  return false;
}

function playAgain<S, I, E>(client: Movable<RollbackClient<S, I, E>>): void {
  const { session, guesses, pace } = client.internal;
  if (client.tick < client.confirmedTick) {
    pace.shift += client.confirmedTick - client.tick;
    client.tick = client.confirmedTick;
  }
  client.state = loadTick(
    session.game,
    saveTick(session.game, client.confirmedState),
    client.state,
  );
  guesses.length = 0;
  while (client.confirmedTick + guesses.length < client.tick) guessTick(client);
}
