import {
  checkBoolean,
  checkList,
  checkNumber,
  checkObject,
  checkOneOf,
  checkString,
  reject,
} from '@hillock/core/internal';
import { checkPlayer } from '../checks';
import { checkRect, copyRect } from '../rects/rect';
import { copyPane, type PaneCopies, readPane } from '../scrolling/read-panes';
import { clearValue } from './read-value';
import { hasValue, ROLES, type Widget, type WidgetRecord } from './widget';

const FN = 'setWidgets';

/** Checks and copies a widget, all but its id and its value. */
export function readWidget(widget: Widget, into: WidgetRecord, panes: PaneCopies): void {
  const { rect, clip, innerPane, scale = 1 } = widget;
  const { role, label, valueText, className, players, vars } = widget;
  checkRect(FN, 'rect', rect);
  copyRect(rect, into.rect);
  into.pane = clip == null ? undefined : readPane(clip, widget.pane, panes);
  into.clip = into.pane?.clip;
  into.rowIndex = clip ? widget.rowIndex : undefined;
  into.innerPane = innerPane && copyPane(innerPane, panes);
  into.scroll = into.innerPane?.scroll;
  into.scale = checkNumber(FN, 'scale', scale, 0);
  into.disabled = readFlag('disabled', widget.disabled);
  into.modal = readFlag('modal', widget.modal);
  into.autofocus = readFlag('autofocus', widget.autofocus);
  into.solid = readFlag('solid', widget.solid);
  into.live = readFlag('live', widget.live);
  if (hasValue(into)) clearValue(into, role);
  if (role === undefined) into.role = into.modal ? 'panel' : 'button';
  else if (role !== into.role) into.role = checkOneOf(FN, 'role', role, ROLES);
  into.label = label === undefined ? '' : checkString(FN, 'label', label);
  into.className = className === undefined ? '' : checkString(FN, 'className', className);
  into.valueText = valueText === undefined ? undefined : checkString(FN, 'valueText', valueText);
  into.players = players === undefined ? undefined : copyPlayers(players);
  into.vars = vars === undefined ? undefined : copyVars(vars);
  into.onActivate = widget.onActivate;
  into.onBack = into.modal ? widget.onBack : undefined;
}

function readFlag(name: string, flag: boolean | undefined): boolean {
  return flag !== undefined && checkBoolean(FN, name, flag);
}

function copyPlayers(players: readonly number[]): number[] {
  checkList(FN, 'players', players);
  for (const player of players) checkPlayer(FN, player, 'each of players');
  return players.slice();
}

function copyVars(vars: NonNullable<Widget['vars']>): Widget['vars'] {
  checkObject(FN, 'vars', vars);
  for (const name in vars) {
    const value = vars[name];
    if (value === undefined || typeof value === 'string' || Number.isFinite(value)) continue;
    reject(FN, `vars.${name}`, 'a string or a finite number', value);
  }
  return { ...vars };
}
