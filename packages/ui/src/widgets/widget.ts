import type { Keys, OtherNames } from '@hillock/core/internal';
import { createRect, type Rect } from '../rects/rect';
import type { Pane, PanelScroll, PaneScroll } from '../scrolling/pane';

export const ROLES = ['button', 'toggle', 'slider', 'choice', 'text', 'label', 'panel'] as const;

/** What a widget is. Labels and panels are only shown: they take no focus and no press. */
export type WidgetRole = (typeof ROLES)[number];

/** A toggle's boolean, a slider's number, one of a choice's options, or a field's text. */
export type WidgetValue = boolean | number | string;

/** What describes a widget, in a list or in a tree of panels. */
export interface WidgetProps {
  /** Default `'button'`, or `'panel'` for a modal. */
  role?: WidgetRole;
  /** Its text, and its name for screen readers. */
  label?: string;
  disabled?: boolean;
  /** The only players who may use it. On a modal, the only ones it holds. Default: all. */
  players?: readonly number[];
  /** Shuts off every widget before it in the list. */
  modal?: boolean;
  /** Where `steerUi` starts a player who has no focus, and where a modal puts the focus. */
  autofocus?: boolean;
  /** Makes a label or panel stop the pointer, which otherwise passes through. */
  solid?: boolean;
  /** The value, if the host keeps it. A `changed` event then asks for a new one. */
  value?: WidgetValue;
  /** The value to start from, if the ui keeps it. */
  defaultValue?: WidgetValue;
  /** How the value reads, such as `80%`. */
  valueText?: string;
  /** A slider's lowest value. Default 0. */
  min?: number;
  /** A slider's highest value. Default 1. */
  max?: number;
  /** A slider's step. Without one it drags freely, and a key moves it a twentieth of the way. */
  step?: number;
  /**
   * Where a slider's track starts and ends, from 0 to 1 of its width. Default `[0, 1]`. On a choice,
   * a press on the first third of it steps back.
   */
  track?: ArrayLike<number>;
  /** A choice's named values. */
  options?: readonly string[];
  /** The most that can be typed into a text field, in UTF-16 code units. */
  maxLength?: number;
  /** What an empty text field shows. */
  placeholder?: string;
  /** Lets a text field's value be selected and copied, and not changed. */
  readOnly?: boolean;
  /** For `handleUiEvents`: it was pressed. */
  onActivate?(player: number): void;
  /** For `handleUiEvents`: a player gave it a new value. */
  onChange?(value: WidgetValue, player: number): void;
  /** For `handleUiEvents`: a player in this modal pressed back. */
  onBack?(player: number): void;
  /** For `/dom`: screen readers announce a label when its text changes. */
  live?: boolean;
  /** For `/dom`: classes of the element. */
  className?: string;
  /** For `/dom`: CSS variables of the element, named without the `--`. */
  vars?: Readonly<Record<string, string | number | undefined>>;
}

/** One thing on the screen. */
export interface Widget extends WidgetProps {
  id: string;
  rect: Rect;
  /** It can be hit only inside this. */
  clip?: Rect;
  /** How much its layout was scaled, and so its text should be. Default 1. */
  scale?: number;
  /** Not API: the clipping panel that `layoutPanels` found around it. */
  pane?: Pane;
  /** Not API: from `layoutPanels`, its own pane if it scrolls. */
  innerPane?: Pane;
  /** The row that it is in, of the nearest panel with `rows`. */
  rowIndex?: number;
}

type WidgetFlag = 'disabled' | 'modal' | 'autofocus' | 'solid' | 'live' | 'readOnly';
type Filled = WidgetFlag | 'role' | 'label' | 'className' | 'scale' | 'min' | 'max';
type Resolved = Omit<Widget, 'defaultValue'> & Required<Pick<Widget, Filled>>;

/** A widget as the ui holds it, for drawing. */
export interface WidgetState extends Readonly<Resolved> {
  /** How far along its range the value is, from 0 to 1. */
  readonly fraction: number;
  /** For a panel with `scroll: 'auto'`: how far it is scrolled, and where its bars are. */
  readonly scroll: PanelScroll | undefined;
}

export interface WidgetRecord extends Resolved {
  fraction: number;
  scroll: PaneScroll | undefined;
}

// biome-ignore format: grouped as in the interface
export const PROP_KEYS: Keys<WidgetProps> = {
  role: 0, label: 0, disabled: 0, players: 0, modal: 0, autofocus: 0, solid: 0,
  value: 0, defaultValue: 0, valueText: 0, min: 0, max: 0, step: 0, track: 0, options: 0,
  maxLength: 0, placeholder: 0, readOnly: 0, onActivate: 0, onChange: 0, onBack: 0,
  live: 0, className: 0, vars: 0,
};

export const OTHER_WIDGET_NAMES: OtherNames = {
  text: 'label',
  enabled: 'disabled',
  checked: 'value',
  class: 'className',
};

export function isWidgetProp(key: string): key is keyof WidgetProps {
  return Object.hasOwn(PROP_KEYS, key);
}

/** With every field present, so that all records have one shape. */
export function createRecord(): WidgetRecord {
  const _ = undefined;
  // biome-ignore format: a list of blanks
  return {
    id: '', rect: createRect(), clip: _, scale: 1, role: 'button', label: '', disabled: false,
    players: _, modal: false, autofocus: false, solid: false, value: _, valueText: _, fraction: 0,
    min: 0, max: 1, step: _, track: _, options: _, maxLength: _, placeholder: _, readOnly: false,
    onActivate: _, onChange: _, onBack: _, live: false, className: '', vars: _,
    scroll: _, pane: _, innerPane: _, rowIndex: _,
  };
}

export function isControl({ role }: WidgetProps): boolean {
  return role !== 'label' && role !== 'panel';
}

export function stopsPointer(widget: WidgetState): boolean {
  return isControl(widget) || widget.solid || widget.modal || widget.scroll !== undefined;
}

export function hasValue(widget: WidgetState): boolean {
  return widget.role !== 'button' && isControl(widget);
}

/** Sets the value, and with it the fraction. */
export function storeValue(widget: WidgetRecord, value: WidgetValue): void {
  const { min, max, options } = widget;
  const position = typeof value === 'string' ? (options?.indexOf(value) ?? 0) : Number(value);
  widget.value = value;
  widget.fraction = max > min ? (position - min) / (max - min) : 0;
}
