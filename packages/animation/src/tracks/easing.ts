import { checkNumber, checkVector, clamp, reject } from '@hillock/core/internal';

type Family =
  'quad' | 'cubic' | 'quart' | 'quint' | 'sine' | 'expo' | 'circ' | 'back' | 'elastic' | 'bounce';

/** A curve from 0 to 1: a name, or the control points `[x1, y1, x2, y2]` of CSS's `cubic-bezier`. */
export type Easing =
  | 'linear'
  | 'smooth-step'
  | `${Family}-${'in' | 'out' | 'in-out'}`
  | readonly [x1: number, y1: number, x2: number, y2: number];

type Curve = (t: number) => number;

/** Robert Penner's curves, easing in. The other two forms are reflections of these. */
const EASE_IN: Record<Family, Curve> = {
  quad: (t) => t * t,
  cubic: (t) => t * t * t,
  quart: (t) => t * t * t * t,
  quint: (t) => t * t * t * t * t,
  sine: (t) => 1 - Math.cos((t * Math.PI) / 2),
  expo: (t) => 2 ** (10 * t - 10),
  circ: (t) => 1 - Math.sqrt(1 - t * t),
  back: (t) => t * t * (2.70158 * t - 1.70158),
  elastic: (t) => 2 ** (10 * t - 10) * Math.cos(((1 - t) * 2 * Math.PI) / 0.3),
  bounce: (t) => bounceHeight((1 - t) * 2.75),
};

const NAMED_CURVES = /* @__PURE__ */ nameCurves();

/** Eases `t`, which is kept from 0 to 1. The ends are exact, and some curves overshoot between. */
export function ease(easing: Easing, t: number): number {
  checkEasing('ease', 'easing', easing);
  checkNumber('ease', 't', t, -Infinity, Infinity);
  if (t <= 0 || t >= 1) return clamp(t, 0, 1);
  return typeof easing === 'string' ? (NAMED_CURVES.get(easing) as Curve)(t) : bezier(easing, t);
}

export function checkEasing(fn: string, name: string, easing: Easing): void {
  if (typeof easing === 'object') {
    checkVector(fn, name, easing, 4);
    if (Math.min(easing[0], easing[2]) < 0 || Math.max(easing[0], easing[2]) > 1) {
      reject(fn, name, 'control points whose x is from 0 to 1', easing, 'object');
    }
  } else if (!NAMED_CURVES.has(easing)) {
    reject(fn, name, 'an easing such as "linear" or "quad-in-out"', easing, 'string');
  }
}

function nameCurves(): Map<string, Curve> {
  const curves = new Map<string, Curve>();
  curves.set('linear', (t) => t);
  curves.set('smooth-step', (t) => t * t * (3 - 2 * t));
  for (const [family, curve] of Object.entries(EASE_IN)) {
    curves.set(`${family}-in`, curve);
    curves.set(`${family}-out`, (t) => 1 - curve(1 - t));
    curves.set(`${family}-in-out`, (t) => (t < 0.5 ? curve(2 * t) / 2 : 1 - curve(2 - 2 * t) / 2));
  }
  return curves;
}

/** A ball dropped from 1 that lands at time 1, and keeps a quarter of its height each bounce. */
function bounceHeight(time: number): number {
  const top = time < 1 ? 0 : time < 2 ? 1.5 : time < 2.5 ? 2.25 : 2.625;
  const halfFlight = time < 1 ? 1 : time < 2 ? 0.5 : time < 2.5 ? 0.25 : 0.125;
  return halfFlight * halfFlight - (time - top) * (time - top);
}

function bezier(points: ArrayLike<number>, x: number): number {
  let along = 0.5;
  for (let step = 0.25; step > 1e-12; step /= 2) {
    along += bezierAxis(points[0], points[2], along) < x ? step : -step;
  }
  return bezierAxis(points[1], points[3], along);
}

function bezierAxis(first: number, second: number, t: number): number {
  return 3 * t * (1 - t) * (first * (1 - t) + second * t) + t * t * t;
}
