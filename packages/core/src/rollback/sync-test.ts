import { firstDifference, type Game } from './game';
import { textOf } from './predicted-events';

/** What `stepSyncTest` found. The game has been stepped either way, and `events` are that step's. */
export type SyncVerdict<Event> = { readonly events: readonly Event[] } & (
  | { readonly ok: true }
  /** `offset` is the first byte at which the two saves differ. */
  | { readonly ok: false; readonly reason: 'state-differs'; readonly offset: number }
  | { readonly ok: false; readonly reason: 'events-differ' }
);

/**
 * Plays a tick twice: on `game.state`, and on a copy made through save and load. They differ when
 * the step reads something that the save leaves out. Use it in place of `step` while developing.
 */
export function stepSyncTest<State, Input, Event>(
  game: Pick<Game<State, Input, Event>, 'state' | 'step' | 'save' | 'load' | 'drainEvents'>,
  inputs: readonly Input[],
): SyncVerdict<Event> {
  const play = (state: State): { events: Event[]; bytes: Uint8Array } => {
    game.drainEvents(state);
    game.step(state, inputs);
    return { events: [...game.drainEvents(state)], bytes: Uint8Array.from(game.save(state)) };
  };
  const copy = game.load(game.save(game.state));
  const { events, bytes } = play(game.state);
  const again = play(copy);

  const offset = firstDifference(bytes, again.bytes);
  if (offset >= 0) return { ok: false, reason: 'state-differs', offset, events };
  if (textOf(events) !== textOf(again.events))
    return { ok: false, reason: 'events-differ', events };
  return { ok: true, events };
}
