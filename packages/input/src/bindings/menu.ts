// A list of bindings for a settings screen, as plain data that any interface can show.
import { checkString } from '@hillock/core/internal';
import { checkRecord } from '../checks';
import { checkSeat, findAction } from '../seats/arguments';
import type { Seats } from '../seats/seats';
import { BUILT_IN_ACTIONS } from './actions';
import { describeAction, describeControl, toPhrase } from './labels';
import { getRebinding, startRebind } from './rebinding';

/** The words to show for each action that players may rebind, in the order of the list. */
export type ActionLabels = Readonly<Record<string, string>>;

/** One line of a list of bindings. It is also a button for `@hillock/ui`, as it stands. */
export interface BindingRow {
  /** `bind-<seat>-<action>` */
  id: string;
  action: string;
  label: string;
  /** Its control, `—` for none, or `Press…` while the seat waits for one. */
  valueText: string;
  /** Only this seat's player may use it. */
  players: number[];
  /** Starts waiting for a control. */
  onActivate(): void;
}

/** A row for each action of `labels`, for a seat's device. Touch and an empty seat have none. */
export function listBindings(seats: Seats, seat: number, labels: ActionLabels): BindingRow[] {
  const { device } = checkSeat('listBindings', seats, seat);
  checkLabels('listBindings', seats, labels);
  if (device === null || device === 'touch') return [];
  const waiting = getRebinding(seats, seat);
  return Object.entries(labels).map(([action, label]) => ({
    id: `bind-${seat}-${action}`,
    action,
    label,
    valueText: action === waiting ? 'Press…' : describeAction(seats, seat, action) || '—',
    players: [seat],
    onActivate: () => startRebind(seats, seat, action),
  }));
}

/**
 * A line in English to show under the list: what to press, or else what the last rebinding did,
 * with every action that lost its control to it. It is empty when there is nothing to say.
 */
export function describeRebinding(seats: Seats, seat: number, labels: ActionLabels = {}): string {
  const { device } = checkSeat('describeRebinding', seats, seat);
  checkLabels('describeRebinding', seats, labels);
  const { outcome, rebinding } = seats.internal.states[seat];
  const nameOf = (action: string): string =>
    Object.hasOwn(labels, action) ? labels[action] : toPhrase(action);

  if (outcome?.type === 'rebind-refused') {
    const key = describeControl(seats, seat, outcome.control);
    return `${key} is the other player's. Press another key, or Esc to cancel.`;
  }
  if (rebinding !== undefined) {
    const cancel = device?.startsWith('gamepad') ? 'Start' : 'Esc';
    return `Press a control for ${nameOf(rebinding)}. ${cancel} cancels.`;
  }
  if (outcome?.type !== 'rebound') return '';

  // A game with actions of its own never reads the built-in ones that it does not list.
  const isPlayed = (action: string): boolean =>
    Object.hasOwn(labels, action) ||
    seats.internal.ownActions.length === 0 ||
    !BUILT_IN_ACTIONS.includes(action);
  const lines = [outcome.action, ...outcome.displaced.filter(isPlayed)].map((action) => {
    const control = describeAction(seats, seat, action);
    return `${nameOf(action)} ${control ? `is now ${control}` : 'now has no control'}.`;
  });
  const lost = outcome.displacedNeighbour?.filter(isPlayed).map(nameOf) ?? [];
  if (lost.length > 0) {
    lines.push(`A second player at the keyboard loses it for ${lost.join(', ')}.`);
  }
  return lines.join(' ');
}

function checkLabels(fn: string, seats: Seats, labels: ActionLabels): void {
  checkRecord(fn, 'labels', labels);
  for (const [action, label] of Object.entries(labels)) {
    findAction(fn, seats, action);
    checkString(fn, `labels.${action}`, label);
  }
}
