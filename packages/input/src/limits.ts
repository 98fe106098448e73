/** The most of each thing that the package accepts. */
export const inputLimits: Readonly<
  Record<'seats' | 'gamepads' | 'actions' | 'controlsPerAction' | 'settingsLength', number>
> = /* @__PURE__ */ Object.freeze({
  seats: 64,
  gamepads: 64,
  actions: 256,
  controlsPerAction: 16,
  settingsLength: 32_000_000,
});
