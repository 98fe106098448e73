// One input for each player
export { type ButtonStates, createInput, fromButtons, type PlayerInput } from './player-input';
export { peekLook, readInputs } from './read';

// Seats
export {
  createSeats,
  defaultSeatsOptions,
  type SeatEvent,
  type Seat,
  type Seats,
  type SeatsOptions,
} from './seats';
export { assignSeat, joinSeat, leaveSeat } from './seating';
export type { Device } from './sources';
export { inputLimits } from './limits';

// What the devices did
export { keyDown, keyUp, mouseDown, mouseMove, mouseUp, setPointerLocked } from './keyboard';
export { type GamepadSnapshot, setGamepads } from './gamepads';
export { touchDown, touchLook, touchStick, touchUp } from './touch';

// Menus and the host's own actions
export { type MenuDirection, type MenuInput, readAnyMenu, readMenus } from './menus';
export { discardPresses, isHeld, releaseAll, takePress } from './actions';

// Bindings and settings
export { type Bindings, type DeviceBindings, defaultBindings } from './bindings';
export { bindAction, cancelRebind, getRebinding, resetBindings, startRebind } from './rebinding';
export { describeAction, describeControl, getControls, setKeyLabels } from './labels';
export {
  defaultSeatSettings,
  type InputSettings,
  type InputSettingsPatch,
  type SeatSettings,
  setInputSettings,
  setSeatSettings,
} from './settings';
export { parseInputSettings, stringifyInputSettings } from './settings-text';

// Rumble
export { drainRumbles, type Rumble, type RumbleOptions, rumble } from './rumble';

export {
  drainEvents,
  type EventQueue,
  type FormatError,
  isFormatError,
  type Result,
  type Vec2,
} from '@hillock/core';
