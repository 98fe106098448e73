/** Calls `frame` before every paint, with the seconds since the last. Time in a hidden tab is not counted. */
export function runFrames(frame: (elapsed: number) => void): void {
  let last: number | undefined;
  document.addEventListener('visibilitychange', () => {
    last = undefined;
  });
  requestAnimationFrame(function paint(now) {
    const elapsed = Math.min(Math.max(now - (last ?? now), 0) / 1000, 1);
    last = now;
    frame(elapsed);
    requestAnimationFrame(paint);
  });
}

/** Whether the person has asked their system for less motion. */
export const reducedMotion: MediaQueryList = matchMedia('(prefers-reduced-motion: reduce)');
