export { type AttachedUi, type AttachUiOptions, attachUi } from './attach';
export type { UiViewport } from './overlay';
