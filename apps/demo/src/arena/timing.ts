/** Where a frame's time went, in milliseconds, averaged over half a second. */
export interface Timing {
  frame: number;
  /** Stepping the game. */
  step: number;
  /** All of the demo's and the packages' own work, steps included. */
  script: number;
  /** Inside three.js. */
  draw: number;
  /** Of the view that took the most. */
  drawCalls: number;
}

export interface Stopwatch {
  readonly shown: Timing;
  add(sample: Timing): void;
}

export function createStopwatch(): Stopwatch {
  const shown: Timing = { frame: 0, step: 0, script: 0, draw: 0, drawCalls: 0 };
  let samples: Timing[] = [];
  let span = 0;
  return {
    shown,
    add(sample) {
      samples.push(sample);
      span += sample.frame;
      if (span < 500) return;
      for (const key of ['frame', 'step', 'script', 'draw'] as const) {
        shown[key] = samples.reduce((sum, each) => sum + each[key], 0) / samples.length;
      }
      shown.drawCalls = Math.max(...samples.map((each) => each.drawCalls));
      samples = [];
      span = 0;
    },
  };
}

export function describeTiming({ frame, step, script, draw, drawCalls }: Timing): string {
  const times = Object.entries({ frame, step, script, draw }).map(
    ([name, ms]) => `${name} ${ms.toFixed(2)}`,
  );
  return `${times.join(' · ')} ms · ${drawCalls} calls`;
}
