/** Where a game listens. `signal` ends it. */
export interface Host {
  readonly element: HTMLElement;
  readonly view: Window;
  readonly signal: AbortSignal;
}
