// The pieces that every menu is made of. `ui` lays them out and steers them, and CSS paints them.
import type { Panel, WidgetValue } from '@hillock/ui';
import type { Page } from '../page';
import { CHOICES, type Settings, settings } from '../settings';

/** A panel that knows what to do when it is pressed or changed. */
export interface Part extends Panel {
  onUse?(seat: number, value?: WidgetValue): void;
  children?: readonly (Part | false | null | undefined)[];
}

/** A screen, described afresh on every frame. */
export type Menu = (page: Page) => Part;

const ROW_HEIGHT = 34;

export function text(label: string, className: string, height: number, more?: Part): Part {
  return { role: 'label', label, className, height, ...more };
}

export function button(
  id: string,
  label: string,
  onUse: (seat: number) => void,
  more?: Part,
): Part {
  return { id, label, onUse, role: 'button', className: 'control', height: ROW_HEIGHT, ...more };
}

/** The button that a screen is for. Everyone's focus starts there. */
export function mainButton(
  id: string,
  label: string,
  onUse: (seat: number) => void,
  more?: Part,
): Part {
  return button(id, label, onUse, {
    className: 'control main',
    height: 44,
    autofocus: true,
    ...more,
  });
}

export function choice(
  id: string,
  label: string,
  options: string[],
  value: string,
  onChange: (value: string) => void,
): Part {
  const onUse = (_seat: number, chosen?: WidgetValue): void => onChange(chosen as string);
  return {
    id,
    label,
    options,
    value,
    onUse,
    role: 'choice',
    className: 'control',
    height: ROW_HEIGHT,
  };
}

export function toggle(
  id: string,
  label: string,
  on: boolean,
  onChange: (on: boolean) => void,
): Part {
  const onUse = (_seat: number, value?: WidgetValue): void => onChange(value === true);
  const valueText = on ? 'On' : 'Off';
  return {
    id,
    label,
    value: on,
    valueText,
    onUse,
    role: 'toggle',
    className: 'control',
    height: ROW_HEIGHT,
  };
}

/** A choice among the values of a stored setting. */
export function setting(key: keyof Settings, label: string): Part {
  const values: Record<string, unknown> = CHOICES[key];
  const words = Object.keys(values);
  const current = words.find((word) => values[word] === settings.values[key]) as string;
  return choice(key, label, words, current, (word) => {
    Object.assign(settings.values, { [key]: values[word] });
    settings.save();
  });
}

export function row(height: number, ...children: NonNullable<Part['children']>): Part {
  return { layout: 'row', height, gap: 8, children };
}

/** A sheet of rows that holds everyone's focus. It scales with the window. */
export function sheet(
  page: Page,
  id: string,
  width: number,
  children: Part['children'],
  more?: Part,
): Part {
  const body: Part = {
    id: `${id}-sheet`,
    role: 'panel',
    className: 'sheet',
    anchor: 'center',
    width: page.wide ? width : Math.min(width, 376),
    height: 'fit',
    layout: 'column',
    padding: 14,
    gap: 5,
    children,
    ...more,
  };
  const scaling = { size: page.wide ? [800, 450] : [390, 600], max: 1.5 };
  return { id, modal: true, children: [{ safeArea: true, scaling, children: [body] }] };
}

/** The part with this id, at any depth. */
export function findPart(part: Part, id: string): Part | undefined {
  if (part.id === id) return part;
  for (const child of part.children ?? []) {
    const found = child && findPart(child, id);
    if (found) return found;
  }
  return undefined;
}
