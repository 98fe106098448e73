import { createEventQueue, type EventQueue } from '@hillock/core';
import { checkBoolean, checkInteger, checkMaxEvents, checkObject } from '@hillock/core/internal';
import type { PlayerFocus } from './focus';
import { createIdIndex, type IdIndex } from './id-index';
import type { Pointer } from './pointer';
import type { WidgetRecord, WidgetState, WidgetValue } from './widget';

/** What `createUi` takes. */
export interface UiOptions {
  /** Whether `moveFocus` comes round to the far side when nothing lies that way. */
  wrap?: boolean;
  maxEvents?: number;
}

/** What `drainEvents(ui)` gives. Later releases may add types. */
export type UiEvent =
  /** `pointer` is `null` unless a pointer did it. */
  | { type: 'activated'; id: string; player: number; pointer: number | null }
  | { type: 'changed'; id: string; player: number; value: WidgetValue }
  | { type: 'focus-changed'; id: string | null; player: number; previous: string | null }
  /** `modal` is the id of the modal that the player is in, if any. */
  | { type: 'back'; player: number; modal: string | null };

/** The widgets on a screen, and what the players are doing to them. */
export interface Ui {
  /** Back to front, with defaults and values filled in. Valid until the next `setWidgets`. */
  readonly widgets: readonly WidgetState[];
  /** The player that the mouse and fingers act for. 0 at first. */
  pointerPlayer: number;
  readonly events: EventQueue<UiEvent>;
  /** Not API: it may change in any release. */
  readonly internal: {
    wrap: boolean;
    /** The same list as `widgets`. */
    records: WidgetRecord[];
    /** Where the next list is built, so that a bad one leaves the last in place. */
    spare: WidgetRecord[];
    ids: IdIndex;
    /** Indices of the modals. */
    modals: number[];
    /** By player, with holes for those who have never had a focus. */
    players: (PlayerFocus | undefined)[];
    pointers: Pointer[];
  };
}

/** The most of each thing that the package accepts. */
export const uiLimits: Readonly<Record<'players' | 'widgets' | 'depth' | 'pointers', number>> =
  /* @__PURE__ */ Object.freeze({ players: 64, widgets: 1_000_000, depth: 128, pointers: 64 });

/** The options that `createUi` uses where none is given. */
export const defaultUiOptions: Readonly<Required<UiOptions>> = /* @__PURE__ */ Object.freeze({
  wrap: false,
  maxEvents: 128,
});

/** Creates an interface with no widgets. */
export function createUi(options: UiOptions = {}): Ui {
  checkObject('createUi', 'options', options);
  const { wrap = defaultUiOptions.wrap, maxEvents = defaultUiOptions.maxEvents } = options;
  checkBoolean('createUi', 'wrap', wrap);
  checkMaxEvents('createUi', maxEvents);
  const records: WidgetRecord[] = [];
  return {
    widgets: records,
    pointerPlayer: 0,
    events: createEventQueue(maxEvents),
    internal: {
      wrap,
      records,
      spare: [],
      ids: createIdIndex(),
      modals: [],
      players: [],
      pointers: [],
    },
  };
}

export function checkPlayer(fn: string, player: number, name = 'player'): number {
  return checkInteger(fn, name, player, 0, uiLimits.players - 1);
}

/** The index of a widget, or −1. */
export function findWidget(ui: Ui, id: string | null): number {
  return id === null ? -1 : (ui.internal.ids.entries.get(id)?.index ?? -1);
}
