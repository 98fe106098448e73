export { type AttachedInput, type AttachInputOptions, attachInput } from './attach';
export { restoreInputSettings, storeInputSettings } from './storage';
export {
  createTouchControls,
  type TouchButton,
  type TouchControls,
  type TouchControlsOptions,
} from './touch-controls';
