// Rects
export { containsPoint, type Insets, intersectRects, type Rect } from './rect';
export { type AnchorPlace, type Anchors, anchorAt, anchorFill, anchorRect } from './anchors';
export { type SplitScreenOptions, splitScreen } from './split-screen';

// A tree of panels, laid out as widgets
export { layoutPanels, type PanelLayoutOptions } from './layout';
export type { Panel, PanelScaling } from './panel';

// Widgets
export { createUi, defaultUiOptions, type Ui, type UiEvent, type UiOptions, uiLimits } from './ui';
export { getWidget, setWidgets } from './set-widgets';
export type { Widget, WidgetProps, WidgetRole, WidgetState, WidgetValue } from './widget';
export { adjustFocus, getValue } from './values';

// Pointers
export { hitTest } from './hit-test';
export {
  isHovered,
  isPressed,
  pointerCancel,
  pointerDown,
  pointerMove,
  pointerUp,
} from './pointer';

// A focus for each player
export {
  activateFocus,
  focusNext,
  focusPrevious,
  getFocus,
  getFocusingPlayers,
  getModal,
  setFocus,
} from './focus';
export type { FocusRefusal } from './access';
export { type FocusDirection, moveFocus } from './move-focus';
export { steerUi, type UiSteering } from './steer';

export { drainEvents, type EventQueue, type Result } from '@hillock/core';
