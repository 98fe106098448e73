import type { SaveDifference } from '../format/diff';
import { textOf } from './client/predicted-events';
import { checkGame, type Game, loadTick, nameDifferences } from './game';
import { firstDifference } from './rows';

/** What `stepSyncTest` found. The game has been stepped either way, and `events` are that step's. */
export type SyncVerdict<Event> = { readonly events: readonly Event[] } & (
  | { readonly ok: true }
  | {
      readonly ok: false;
      readonly reason: 'state-differs';
      /** The fields that differ: the game's value as `a`, and the copy's as `b`. */
      readonly differences: readonly SaveDifference[];
      /** The first byte at which the two saves differ. */
      readonly offset: number;
    }
  | { readonly ok: false; readonly reason: 'events-differ' }
);

/**
 * Plays a tick twice: on `game.state`, and on a copy made through save and load. They differ when
 * the step reads something that the save leaves out. Use it in place of `step` while developing.
 */
export function stepSyncTest<State, Input, Event>(
  game: Omit<Game<State, Input, Event>, 'packInput' | 'unpackInput'>,
  inputs: readonly Input[],
): SyncVerdict<Event> {
  checkGame('stepSyncTest', game);
  const play = (state: State): { events: Event[]; bytes: Uint8Array } => {
    game.drainEvents(state);
    game.step(state, inputs);
    return { events: [...game.drainEvents(state)], bytes: new Uint8Array(game.save(state)) };
  };
  const copy = game.load(game.save(game.state));
  const before = game.saveTick && new Uint8Array(game.saveTick(game.state));
  const { events, bytes } = play(game.state);
  const replays = [play(copy)];
  // Rolling the copy back shows what `saveTick` leaves out.
  if (before) replays.push(play(loadTick(game, before, copy)));

  for (const again of replays) {
    const offset = firstDifference(bytes, again.bytes);
    if (offset >= 0) {
      const differences = nameDifferences(game, bytes, again.bytes);
      return { ok: false, reason: 'state-differs', differences, offset, events };
    }
    if (textOf(events) !== textOf(again.events)) {
      return { ok: false, reason: 'events-differ', events };
    }
  }
  return { ok: true, events };
}
