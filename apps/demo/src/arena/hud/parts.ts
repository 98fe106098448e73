// The pieces that both modes' HUDs are made of.
import type { Arena, Vec3 } from '@hillock/arena';
import { projectToEdge } from '@hillock/scene';
import type { Panel, PanelChild } from '@hillock/ui';
import { text } from '../menus/parts';
import type { Page, Person, Session } from '../page';
import type { View } from '../views';

/** Whose HUD is being described. */
export interface Viewer {
  readonly page: Page;
  readonly session: Session;
  readonly arena: Arena;
  readonly seat: number;
  readonly player: number;
  readonly person: Person;
  readonly view: View;
  /** How much larger than designed its HUD is. */
  readonly scale: number;
}

/** What a mode adds to the HUD. */
export interface ModeHud {
  /** A row at the very top. */
  scores: Panel[];
  top: Panel[];
  bottom: PanelChild[];
  markers: PanelChild[];
  /** Over the middle of the view. */
  over?: Panel | false;
}

/** A labelled bar, filled from 0 to 1. */
export function bar(id: string, label: string, fill: number, color: string, more?: Panel): Panel {
  const vars = { fill: fill.toFixed(2), color };
  return text(label, 'bar', 18, { id, width: 170, vars, ...more });
}

/** News across the middle of the view, with a line of detail. */
export function banner(
  id: string,
  label: string,
  detail: string,
  color: string,
  more: Panel,
): Panel {
  return text(label, 'banner', 60, {
    id,
    valueText: detail,
    anchor: 'center',
    offset: [0, -40],
    vars: { color },
    ...more,
  });
}

/** A sheet of rows in the middle of one view. */
export function viewSheet(id: string, gap: number, children: PanelChild[]): Panel {
  return {
    id,
    role: 'panel',
    className: 'hillock-sheet',
    anchor: 'center',
    maxWidth: 300,
    height: 'fit',
    layout: 'column',
    padding: 8,
    gap,
    children,
  };
}

/** A square of the screen, centred on a pixel. */
export function spot(x: number, y: number, size: number): Panel {
  return { rect: { x: x - size / 2, y: y - size / 2, width: size, height: size } };
}

/** A sign over a place in the world. Out of view it sits at the edge, with an arrow that points the way. */
export function marker(
  viewer: Viewer,
  name: string,
  label: string,
  point: Readonly<Vec3>,
  color: string,
  onlyAtEdge = false,
): Panel | false {
  const { view, scale, seat } = viewer;
  const { x, y, visible, angle } = projectToEdge(view.camera, point, view.rect, 30 * scale);
  if (visible && onlyAtEdge) return false;
  return text(label, visible ? 'marker' : 'marker pointing', 0, {
    id: `${name}-${seat}`,
    vars: { color, angle: `${visible ? 0 : angle.toFixed(2)}rad` },
    ...spot(x, y, 28 * scale),
    height: undefined,
  });
}

export function clockText(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** `speed-boost` as `Speed boost`. */
export function titleCase(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');
}
