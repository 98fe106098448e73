import {
  checkBoolean,
  checkList,
  checkNumber,
  checkObject,
  checkOneOf,
  checkPositive,
  checkString,
  checkVector,
  clamp,
  reject,
} from '@hillock/core/internal';
import { checkRect, copyRect, createRect, type Rect } from './rect';
import { checkPlayer } from './ui';

const ROLES = ['button', 'toggle', 'slider', 'choice', 'label', 'panel'] as const;

/** What a widget is. Labels and panels are only shown: they take no focus and no press. */
export type WidgetRole = (typeof ROLES)[number];

/** A toggle's boolean, a slider's number, or one of a choice's options. */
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
  /** Where a slider's track starts and ends, from 0 to 1 of its width. Default `[0, 1]`. */
  track?: ArrayLike<number>;
  /** A choice's named values. */
  options?: readonly string[];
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
}

type Flag = 'disabled' | 'modal' | 'autofocus' | 'solid' | 'live';
type Filled = Flag | 'role' | 'label' | 'className' | 'scale' | 'min' | 'max';
type Resolved = Omit<Widget, 'defaultValue'> & Required<Pick<Widget, Filled>>;

/** A widget as the ui holds it, for drawing. */
export interface WidgetState extends Readonly<Resolved> {
  /** How far along its range the value is, from 0 to 1. */
  readonly fraction: number;
}

export interface WidgetRecord extends Resolved {
  fraction: number;
}

const FN = 'setWidgets';

export function createRecord(): WidgetRecord {
  return {
    id: '',
    rect: createRect(),
    clip: undefined,
    scale: 1,
    role: 'button',
    label: '',
    disabled: false,
    players: undefined,
    modal: false,
    autofocus: false,
    solid: false,
    value: undefined,
    valueText: undefined,
    fraction: 0,
    min: 0,
    max: 1,
    step: undefined,
    track: undefined,
    options: undefined,
    live: false,
    className: '',
    vars: undefined,
  };
}

export function isControl({ role }: WidgetState): boolean {
  return role !== 'label' && role !== 'panel';
}

export function stopsPointer(widget: WidgetState): boolean {
  return isControl(widget) || widget.solid || widget.modal;
}

export function hasValue(widget: WidgetState): boolean {
  return widget.role !== 'button' && isControl(widget);
}

/** Checks and copies a widget, all but its value. */
export function readWidget(widget: Widget, into: WidgetRecord): void {
  const { rect, clip, role, scale = 1, label, valueText, className, players, vars } = widget;
  checkRect(FN, 'rect', rect);
  copyRect(rect, into.rect);
  if (clip != null) checkRect(FN, 'clip', clip);
  into.clip = clip ? copyRect(clip, into.clip ?? createRect()) : undefined;
  into.scale = checkNumber(FN, 'scale', scale, 0);
  into.disabled = readFlag('disabled', widget.disabled);
  into.modal = readFlag('modal', widget.modal);
  into.autofocus = readFlag('autofocus', widget.autofocus);
  into.solid = readFlag('solid', widget.solid);
  into.live = readFlag('live', widget.live);
  if (role === undefined) into.role = into.modal ? 'panel' : 'button';
  else if (role !== into.role) into.role = checkOneOf(FN, 'role', role, ROLES);
  into.label = label === undefined ? '' : checkString(FN, 'label', label);
  into.className = className === undefined ? '' : checkString(FN, 'className', className);
  into.valueText = valueText === undefined ? undefined : checkString(FN, 'valueText', valueText);
  into.players = players === undefined ? undefined : readPlayers(players, into.players);
  into.vars = vars === undefined ? undefined : readVars(vars);

  into.value = into.step = into.track = undefined;
  into.fraction = into.min = 0;
  into.max = 1;
  if (into.role !== 'choice') into.options = undefined;
}

/** Sets the value, and with it the fraction. */
export function storeValue(widget: WidgetRecord, value: WidgetValue): void {
  const { min, max, options } = widget;
  const position = options ? options.indexOf(value as string) : Number(value);
  widget.value = value;
  widget.fraction = max > min ? (position - min) / (max - min) : 0;
}

function readFlag(name: Flag, flag: boolean | undefined): boolean {
  return flag !== undefined && checkBoolean(FN, name, flag);
}

function readPlayers(players: readonly number[], old?: readonly number[]): readonly number[] {
  checkList(FN, 'players', players);
  for (const player of players) checkPlayer(FN, player, 'each of players');
  return keepOrCopy(players, old);
}

function readVars(vars: NonNullable<Widget['vars']>): Widget['vars'] {
  checkObject(FN, 'vars', vars);
  for (const name in vars) {
    const value = vars[name];
    if (value === undefined || typeof value === 'string' || Number.isFinite(value)) continue;
    reject(FN, `vars.${name}`, 'a string or a finite number', value);
  }
  return { ...vars };
}

/** Reads the value of a widget that has one. `before` is the widget that had its id until now. */
export function readValue(widget: Widget, into: WidgetRecord, before?: WidgetRecord): void {
  const kept = before?.role === into.role ? before.value : undefined;
  if (into.role === 'slider') readRange(widget, into);
  if (into.role === 'choice') readOptions(widget, into);
  const { options, min, max } = into;
  const stillThere = !options || options.includes(kept as string);
  const value = widget.value ?? (stillThere ? kept : undefined) ?? widget.defaultValue;
  const name = widget.value === undefined ? 'defaultValue' : 'value';

  if (options) storeValue(into, checkOneOf(FN, name, value ?? options[0], options));
  else if (into.role === 'toggle')
    storeValue(into, checkBoolean(FN, name, (value ?? false) as boolean));
  else storeValue(into, clamp(checkNumber(FN, name, (value ?? min) as number), min, max));
}

function readRange({ min = 0, max = 1, step, track }: Widget, into: WidgetRecord): void {
  into.min = checkNumber(FN, 'min', min, -1e15, 1e15);
  into.max = checkNumber(FN, 'max', max, min, 1e15);
  if (step !== undefined) into.step = checkPositive(FN, 'step', step);
  if (track === undefined) return;
  checkVector(FN, 'track', track, 2, 0, 1);
  if (track[1] <= track[0]) reject(FN, 'track[1]', `above ${track[0]}`, track[1]);
  into.track = [track[0], track[1]];
}

function readOptions(widget: Widget, into: WidgetRecord): void {
  const options = widget.options as readonly string[];
  checkList(FN, 'options', options, 1);
  const copy = keepOrCopy(options, into.options);
  if (copy !== into.options) {
    for (const option of copy) checkString(FN, 'each of options', option);
    if (new Set(copy).size < copy.length) reject(FN, 'options', 'all different', copy, 'object');
  }
  into.options = copy;
  into.max = copy.length - 1;
}

function keepOrCopy<T>(list: readonly T[], old: readonly T[] | undefined): readonly T[] {
  if (old?.length !== list.length) return [...list];
  for (let i = 0; i < list.length; i++) if (list[i] !== old[i]) return [...list];
  return old;
}

/** Makes an error say which widget or panel is at fault. Paths are built only after a failure. */
export function locate(error: unknown, where: string): unknown {
  if (error instanceof Error) error.message = error.message.replace(': ', () => `: ${where}`);
  return error;
}
