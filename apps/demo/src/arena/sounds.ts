import type { Tone } from '../shell/sound';

const notes = (wave: OscillatorType, step: number, volume: number, ...pitches: number[]): Tone[] =>
  pitches.map((from, i) => ({ wave, from, seconds: step * 2.2, volume, delay: i * step }));

export const SOUNDS = {
  shot: [{ wave: 'square', from: 880, to: 140, seconds: 0.12, volume: 0.05 }],
  hit: [
    { wave: 'noise', from: 2400, to: 300, seconds: 0.14, volume: 0.25 },
    { wave: 'triangle', from: 220, to: 70, seconds: 0.16, volume: 0.25 },
  ],
  shield: [{ wave: 'sine', from: 1500, to: 2300, seconds: 0.25, volume: 0.12 }],
  jump: [{ wave: 'sine', from: 260, to: 560, seconds: 0.14, volume: 0.1 }],
  land: [{ wave: 'noise', from: 500, to: 120, seconds: 0.1, volume: 0.2 }],
  death: [{ wave: 'noise', from: 1800, to: 60, seconds: 0.6, volume: 0.4 }],
  explosion: [
    { wave: 'noise', from: 1400, to: 30, seconds: 2, volume: 0.7 },
    { wave: 'sine', from: 110, to: 28, seconds: 1.2, volume: 0.5 },
  ],
  beep: [{ wave: 'sine', from: 1760, seconds: 0.07, volume: 0.07 }],
  select: notes('triangle', 0.04, 0.1, 660, 880),
  move: [{ wave: 'triangle', from: 520, seconds: 0.04, volume: 0.06 }],
  point: notes('triangle', 0.06, 0.16, 784, 1175),
  rivalPoint: notes('triangle', 0.06, 0.08, 330),
  powerUp: notes('square', 0.05, 0.05, 523, 659, 784, 1047),
  alert: notes('triangle', 0.11, 0.16, 587, 440, 587),
  start: notes('square', 0.11, 0.05, 392, 523, 784),
  fanfare: notes('square', 0.14, 0.06, 523, 659, 784, 1047, 784, 1047),
} satisfies Record<string, Tone[]>;
