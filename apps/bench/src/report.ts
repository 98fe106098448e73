export interface Goal {
  atLeast?: number;
  atMost?: number;
  /** The raw figures behind a ratio. */
  detail?: string;
}

/** Prints one figure, and whether it meets its goal. A missed goal is reported and is no failure. */
export function report(label: string, value: number, unit: string, goal: Goal = {}): void {
  const { atLeast, atMost, detail } = goal;
  const amount = (n: number): string => `${figure(n)}${unit === '×' ? '' : ' '}${unit}`;
  const notes = detail ? [detail] : [];
  if (atLeast !== undefined) notes.push(verdict(value >= atLeast, `≥ ${amount(atLeast)}`));
  if (atMost !== undefined) notes.push(verdict(value <= atMost, `≤ ${amount(atMost)}`));
  console.log(`${label.padEnd(64)} ${amount(value).padStart(12)}  ${notes.join('; ')}`.trimEnd());
}

/** Prints how many times faster `ours` is than `peer`, given both in milliseconds. */
export function reportSpeedUp(label: string, ours: number, peer: number, atLeast?: number): void {
  report(label, peer / ours, '×', { atLeast, detail: `${duration(ours)} vs ${duration(peer)}` });
}

export function duration(milliseconds: number): string {
  return milliseconds < 1 ? `${figure(milliseconds * 1000)} µs` : `${figure(milliseconds)} ms`;
}

function figure(value: number): string {
  return value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

function verdict(met: boolean, goal: string): string {
  return `goal ${goal} ${met ? 'met' : 'MISSED'}`;
}
