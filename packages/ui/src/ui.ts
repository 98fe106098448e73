import { createEventQueue, type EventQueue, type Vec2 } from '@hillock/core';
import {
  checkBoolean,
  checkKeys,
  checkMaxEvents,
  type PassedKeys,
  reserveEvents,
} from '@hillock/core/internal';
import type { Pane, PaneScroll } from './scrolling/pane';
import type { WidgetRecord, WidgetState, WidgetValue } from './widgets/widget';

/** What `createUi` takes. */
export interface UiOptions {
  /** Whether `moveFocus` comes round to the far side when nothing lies that way. */
  wrap?: boolean;
  /** How many events wait to be drained. Left out, there is room for all of a frame's. */
  maxEvents?: number;
}

/** What `drainEvents(ui)` gives. */
export type UiEvent =
  /** `pointer` is `null` unless a pointer did it. Enter or Done in a text field is `submitted`. */
  | { type: 'activated'; id: string; player: number; pointer: number | null; submitted?: true }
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
    /** By id: where each widget is in the list. As an object, it moves with no second look-up. */
    places: Map<string, { index: number }>;
    /** The fields of widgets that have been found to be no slip. */
    soundKeys: Set<string>;
    /** The index of the first widget whose fields the next `setWidgets` looks at again. */
    nextRecheck: number;
    steeringKeys: PassedKeys;
    /** Indices of the modals. */
    modals: number[];
    /** Outer ones first. */
    panes: Pane[];
    /** By id. */
    scrollers: Map<string, Scroller>;
    /** By player, with holes for those who have never had a focus. */
    players: (PlayerFocus | undefined)[];
    pointers: Pointer[];
  };
}

export interface PlayerFocus {
  id: string | null;
  /** The modal that holds the player. */
  modal: string | null;
  /** The focus to give back in each modal that is covered, and under `null`, outside them all. */
  readonly covered: Map<string | null, string | null>;
  /** The text field that the player has activated, and not left since. */
  editing: string | null;
  /** Whether the next letter of their on-screen keyboard is a capital. */
  shift: boolean;
}

export interface Pointer {
  readonly id: number;
  x: number;
  y: number;
  /** The index of what stops it, usable or not, or −1. */
  over: number;
  hovered: string | null;
  /** The widget that has captured it. */
  pressed: string | null;
  /** Whether the press landed on a slider's track. */
  sliding: boolean;
  /** Set while it is down in a panel that scrolls. */
  drag?: Drag;
}

export interface Drag {
  /** What it moves. It is undecided until it has gone far enough to show which way it goes. */
  moves: 'undecided' | 'content' | 'bar';
  /** Innermost first. Once it is decided, the one that it moves. */
  scrollers: Scroller[];
  axis: number;
  /** Where the pointer was when the offset last followed it. */
  readonly last: Vec2;
}

/** What outlasts a layout, of a panel with `scroll: 'auto'`. */
export interface Scroller {
  /** Of its widget. */
  index: number;
  pane: Pane;
  scroll: PaneScroll;
  /** Pixels a second. */
  readonly velocity: Vec2;
  /** Pixels dragged since the last `stepUi`. */
  readonly dragged: Vec2;
}

/** The options that `createUi` uses where none is given. */
export const defaultUiOptions: Readonly<{ wrap: boolean }> = /* @__PURE__ */ Object.freeze({
  wrap: false,
});

/** Creates an interface with no widgets. */
export function createUi(options: UiOptions = {}): Ui {
  checkKeys('createUi', 'options', options, { ...defaultUiOptions, maxEvents: 0 });
  const { wrap = defaultUiOptions.wrap, maxEvents } = options;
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
      places: new Map(),
      soundKeys: new Set(),
      nextRecheck: 0,
      steeringKeys: [],
      modals: [],
      panes: [],
      scrollers: new Map(),
      players: [],
      pointers: [],
    },
  };
}

/** More than one frame can bring from one player or pointer. */
const EVENTS_EACH = 8;

/** Call it when a player or a pointer is added. */
export function growEvents(ui: Ui): void {
  reserveEvents(ui, (ui.internal.players.length + ui.internal.pointers.length) * EVENTS_EACH);
}

/** The index of a widget, or −1. */
export function findWidget(ui: Ui, id: string | null): number {
  return id === null ? -1 : (ui.internal.places.get(id)?.index ?? -1);
}

export function findRecord(ui: Ui, id: string | null): WidgetRecord | undefined {
  const index = findWidget(ui, id);
  return index < 0 ? undefined : ui.internal.records[index];
}
