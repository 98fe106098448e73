// An authority's dealings with its clients.
import { checkInteger, reject } from '../../internal/checks';
import type { Setup } from '../game';
import {
  type AuthorityMessage,
  authorityMessage,
  type ClientMessage,
  checkFingerprint,
  clientMessage,
  encodeRows,
  MESSAGE_TICKS,
  refuseMessage,
} from '../messages';
import { pack } from '../rows';
import type { Authority } from './authority';
import { checksumAt, findEvidence, recallState, rowAt } from './history';
import { createPeer, type Peer } from './peer';

/** A client gets a save at most this often, so that asking for them cannot flood the host. */
const TICKS_BETWEEN_SAVES = 30;

/**
 * Takes a message from the client in `seat`, or from a watcher. Inputs that come too late are
 * dropped. Bytes that no honest client sends throw a `FormatError` and change nothing.
 */
export function receiveFromClient(authority: Authority, seat: number, bytes: Uint8Array): void {
  const fn = 'receiveFromClient';
  const { tick } = authority;
  const { setup } = authority.internal;
  const peer = peerOf(fn, authority, seat);
  const message = clientMessage.load(bytes);
  checkFingerprint(fn, setup, message.fingerprint);
  const { wants, confirmedTick, endTick } = message;
  if (confirmedTick > tick || endTick > tick + MESSAGE_TICKS) {
    refuseMessage(fn, 'far-future', `the message is from far beyond tick ${tick}`);
  }
  if (seat < setup.players) takeInputs(setup, peer, message, tick);

  if (wants === 'save' || wants === 'repair') {
    requestSave(peer, message, tick);
    return;
  }
  peer.confirmedTick = Math.max(peer.confirmedTick, confirmedTick);
  if (wants === 'ticks') peer.sentUntil = peer.confirmedTick;
  peer.lead = Math.min(peer.lead ?? Infinity, endTick - 1 - tick - message.clockShift);
}

/** The bytes to send now to the client in `seat`, or to a watcher. Call it every tick, or every few. */
export function messageForClient(authority: Authority, seat: number): Uint8Array<ArrayBuffer> {
  const { tick } = authority;
  const { setup, history, reliable, scratch } = authority.internal;
  const peer = peerOf('messageForClient', authority, seat);

  const resumeAt = Math.max(peer.confirmedTick, peer.sentUntil);
  const isOutOfReach = resumeAt < tick - history.ticks;
  const maySave = tick - peer.saveSentAt >= TICKS_BETWEEN_SAVES;
  const sendsSave = maySave && (peer.needs !== null || isOutOfReach);
  // One who is out of reach gets no ticks until it may have a save.
  const { firstTick, save, evidence } = sendsSave
    ? saveFor(authority, peer)
    : { firstTick: isOutOfReach ? tick : resumeAt, save: null, evidence: null };
  const endTick = Math.min(tick, firstTick + MESSAGE_TICKS);

  const rows: Uint8Array[] = [];
  const checksums: number[] = [];
  for (let at = firstTick; at < endTick; at++) {
    rows.push(rowAt(history, at));
    if ((at + 1) % history.checksumEvery === 0) checksums.push(checksumAt(history, at + 1));
  }
  if (reliable) peer.sentUntil = endTick;
  const { inputsUntil, lead } = peer;
  peer.lead = null;
  const message = {
    fingerprint: setup.fingerprint,
    firstTick,
    save,
    evidence,
    rows: new Uint8Array(encodeRows(setup, rows)),
    checksums: new Uint16Array(checksums),
    checksumEvery: history.checksumEvery,
    inputsUntil,
    lead,
  };
  // A short copy costs far less than the buffer that a writer needs.
  return authorityMessage.save(message, scratch).slice();
}

/** Forgets the client in `seat`, with the inputs it sent ahead. Call it when one sits down or returns. */
export function resetSeat(authority: Authority, seat: number): void {
  Object.assign(peerOf('resetSeat', authority, seat), createPeer());
}

/** Makes room for a client with no seat. Use the number that it returns in place of a seat. */
export function addWatcher(authority: Authority): number {
  const { peers } = authority.internal;
  const free = peers.indexOf(undefined);
  const watcher = free < 0 ? peers.length : free;
  peers[watcher] = createPeer();
  return watcher;
}

/** Forgets a watcher. Its number may be given to the next. */
export function removeWatcher(authority: Authority, watcher: number): void {
  const { peers, setup } = authority.internal;
  checkInteger('removeWatcher', 'watcher', watcher, setup.players, peers.length - 1);
  peers[watcher] = undefined;
}

function peerOf(fn: string, authority: Authority, seat: number): Peer {
  const { peers } = authority.internal;
  const peer = peers[checkInteger(fn, 'seat', seat, 0, peers.length - 1)];
  return peer ?? reject(fn, 'seat', 'a seat, or a watcher who has not been removed', seat);
}

function takeInputs(
  setup: Setup,
  peer: Peer,
  { inputs, endTick }: ClientMessage,
  tick: number,
): void {
  const firstTick = endTick - inputs.length / setup.inputBytes;
  if (!Number.isInteger(firstTick) || firstTick < 0) {
    refuseMessage('receiveFromClient', 'inconsistent', 'the inputs do not fill whole ticks');
  }
  const fresh: [number, Uint8Array][] = [];
  for (let at = Math.max(firstTick, tick); at < endTick; at++) {
    if (peer.inputs[at % MESSAGE_TICKS]) continue;
    const start = (at - firstTick) * setup.inputBytes;
    // A short copy is cheaper than a view, which makes the engine allocate a buffer behind it.
    fresh.push([at, repack(setup, inputs.slice(start, start + setup.inputBytes))]);
  }
  for (const [at, input] of fresh) peer.inputs[at % MESSAGE_TICKS] = input;
  peer.inputsUntil = Math.max(peer.inputsUntil, endTick);
}

/** Passes a stranger's bytes through the game's own reader, so that only sound inputs go on. */
function repack(setup: Setup, bytes: Uint8Array): Uint8Array {
  try {
    return new Uint8Array(pack('packInput', setup, setup.game.unpackInput(bytes)));
  } catch (error) {
    refuseMessage('receiveFromClient', 'invalid-value', `an input cannot be read: ${error}`);
  }
}

function requestSave(peer: Peer, { trail, confirmedTick }: ClientMessage, tick: number): void {
  // The answer to an earlier request may still be on its way.
  if (tick - peer.saveSentAt < TICKS_BETWEEN_SAVES) return;
  // A client that goes wrong again before it has caught up would fall ever further behind.
  const isStuck = confirmedTick <= peer.saveSentAt && confirmedTick !== peer.repairedTick;
  peer.needs = trail && !isStuck ? { tick: confirmedTick, trail } : 'present';
}

/** A repair if one is asked for and can be made, and else the present. */
function saveFor(
  { state, tick, internal: { setup, history } }: Authority,
  peer: Peer,
): Pick<AuthorityMessage, 'firstTick' | 'save' | 'evidence'> {
  const { needs } = peer;
  const saveOf = (source: unknown): AuthorityMessage['save'] => ({
    bytes: setup.game.save(source) as Uint8Array<ArrayBuffer>,
    isForced: needs === null,
  });
  Object.assign(peer, { needs: null, saveSentAt: tick, sentUntil: tick });
  if (needs === null || needs === 'present' || needs.tick < tick - history.ticks) {
    return { firstTick: tick, save: saveOf(state), evidence: null };
  }
  const evidence = findEvidence(history, setup, state, needs.tick, needs.trail);
  const past = recallState(history, setup, state, needs.tick);
  if (past) peer.sentUntil = peer.repairedTick = needs.tick;
  return { firstTick: past ? needs.tick : tick, save: saveOf(past ?? state), evidence };
}
