// Rects
export { containsPoint, type Insets, intersectRects, type Rect } from './rects/rect';
export { type AnchorPlace, type Anchors, anchorAt, anchorFill, anchorRect } from './rects/anchors';
export { type SplitScreenOptions, splitScreen } from './rects/split-screen';

// A tree of panels, laid out as widgets
export { layoutPanels, type PanelLayoutOptions } from './layout/layout';
export type { MeasureText, Panel, PanelChild, PanelRows, PanelScaling } from './layout/panel';

// Widgets
export { createUi, defaultUiOptions, type Ui, type UiEvent, type UiOptions } from './ui';
export { uiLimits } from './checks';
export { getWidget, setWidgets } from './widgets/set-widgets';
export type { Widget, WidgetProps, WidgetRole, WidgetState, WidgetValue } from './widgets/widget';
export { adjustFocus, getValue } from './controls/values';
export { setText } from './controls/text';

// The pieces of a menu
export {
  menuButton,
  menuChoice,
  menuDialog,
  menuField,
  menuRow,
  menuSheet,
  menuSlider,
  menuTabs,
  menuToggle,
} from './controls/menu';
export { type OnScreenKeyboardOptions, onScreenKeyboard } from './controls/on-screen-keyboard';
export { handleUiEvents } from './controls/activate';

// Scrolling
export type { PanelScroll } from './scrolling/pane';
export { scrollPanel, scrollToRow } from './scrolling/scroll';
export { stepUi } from './scrolling/drag';

// Pointers
export {
  hitTest,
  isHovered,
  isPressed,
  pointerCancel,
  pointerDown,
  pointerMove,
  pointerUp,
  pointerWheel,
} from './pointers';

// A focus for each player
export {
  activateFocus,
  focusNext,
  focusPrevious,
  getFocus,
  getFocusingPlayers,
  getModal,
  setFocus,
} from './focus/focus';
export type { FocusRefusal } from './focus/access';
export { type FocusDirection, moveFocus } from './focus/move-focus';
export { steerUi, type UiSteering } from './focus/steer';

export { drainEvents, type EventQueue, type Result } from '@hillock/core';
