// Seats
export { createSeats, defaultSeatsOptions, type SeatsOptions } from './seats/create';
export type { Rumble, Seat, SeatEvent, Seats, SeatsTuning } from './seats/seats';
export { assignSeat, compactSeats, joinSeat, leaveSeat } from './seats/seating';
export type { Device } from './devices/source';
export { inputLimits } from './checks';

// A game's own actions
export type { ActionKind, ActionKinds } from './bindings/actions';
export { type ActionValues, readActions } from './reading/actions';
export { discardPresses, isHeld, releaseAll, takePress } from './reading/presses';

// The built-in actions of a shooter, and of menus
export {
  type ButtonStates,
  createInput,
  fromButtons,
  type PlayerInput,
  readInputs,
} from './reading/player-input';
export { peekLook } from './reading/look';
export { type MenuDirection, type MenuInput, readAnyMenu, readMenus } from './reading/menus';

// Bindings and settings
export { type Bindings, type DeviceBindings, defaultBindings } from './bindings/bindings';
export {
  bindAction,
  cancelRebind,
  getRebinding,
  resetBindings,
  startRebind,
} from './bindings/rebinding';
export {
  type ActionLabels,
  type BindingRow,
  describeRebinding,
  listBindings,
} from './bindings/menu';
export { describeAction, describeControl, getControls, setKeyLabels } from './bindings/labels';
export {
  defaultSeatSettings,
  type InputSettings,
  type InputSettingsPatch,
  type SeatSettings,
} from './bindings/settings';
export { setInputSettings, setSeatSettings } from './bindings/change-settings';
export { parseInputSettings, stringifyInputSettings } from './bindings/settings-text';

// What the devices did, and rumble
export {
  keyDown,
  keyUp,
  mouseDown,
  mouseMove,
  mouseUp,
  mouseWheel,
  setPointerLocked,
} from './devices/keyboard';
export { type GamepadSnapshot, setGamepads } from './devices/gamepads';
export { touchDown, touchLook, touchStick, touchUp } from './devices/touch';
export { drainRumbles, type RumbleOptions, rumble } from './devices/rumble';

export {
  drainEvents,
  type EventQueue,
  type FormatError,
  isFormatError,
  type Result,
  type Vec2,
} from '@hillock/core';
