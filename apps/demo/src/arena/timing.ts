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

/** Returns what to call with each frame's times. It keeps `shown` up to date. */
export function averageInto(shown: Timing): (sample: Timing) => void {
  let samples: Timing[] = [];
  const total = (key: keyof Timing): number => samples.reduce((sum, each) => sum + each[key], 0);
  return (sample) => {
    samples.push(sample);
    if (total('frame') < 500) return;
    for (const key of ['frame', 'step', 'script', 'draw'] as const) {
      shown[key] = total(key) / samples.length;
    }
    shown.drawCalls = Math.max(...samples.map((each) => each.drawCalls));
    samples = [];
  };
}

export function describeTiming({ frame, step, script, draw, drawCalls }: Timing): string {
  const times = Object.entries({ frame, step, script, draw }).map(
    ([name, ms]) => `${name} ${ms.toFixed(2)}`,
  );
  return `${times.join(' · ')} ms · ${drawCalls} calls`;
}
