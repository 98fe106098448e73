import type { SaveDifference } from '../../format/diff';
import { type Game, loadTick, nameDifferences, saveTick } from '../game';
import type { AuthorityMessage } from '../messages';
import type { ClientEvent, RollbackClient } from './client';

/**
 * Says where a client went wrong, from its trail and the repair that it has just loaded. It uses
 * `client.state` to work in, which is rebuilt next.
 */
export function describeDesync(
  { state, confirmedState, confirmedTick, internal }: RollbackClient,
  { evidence, firstTick }: AuthorityMessage,
): Extract<ClientEvent, { type: 'desync' }> {
  const { trail, setup, lastAgreedTick } = internal;
  const { game } = setup;
  const earlier = evidence && trail[trail.length - 1 - (confirmedTick - evidence.tick)];
  if (earlier) {
    const differences = compare(game, state, earlier, evidence.bytes);
    return { type: 'desync', tick: evidence.tick, lastAgreedTick: evidence.tick - 1, differences };
  }
  const repaired = new Uint8Array(saveTick(game, confirmedState));
  const isSameTick = firstTick === confirmedTick;
  const differences = isSameTick ? compare(game, state, trail[trail.length - 1], repaired) : [];
  return { type: 'desync', tick: confirmedTick, lastAgreedTick, differences };
}

/** Compares two saves of ticks by making them whole, which is what a game's format describes. */
function compare(
  game: Game,
  spare: unknown,
  ours: Uint8Array,
  theirs: Uint8Array,
): SaveDifference[] {
  if (!game.saveTick) return nameDifferences(game, ours, theirs);
  // Copies, since a game may save into one buffer again and again.
  const toWhole = (bytes: Uint8Array): Uint8Array =>
    new Uint8Array(game.save(loadTick(game, bytes, spare)));
  try {
    return nameDifferences(game, toWhole(ours), toWhole(theirs));
  } catch {
    // A state can be so wrong that it does not load.
    return [];
  }
}
