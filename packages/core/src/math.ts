// Engines disagree on the last bit of Math.sin and its kin. These use only operations that
// IEEE 754 defines exactly: reduce the argument to a small range, then sum a Taylor series.

const HALF_PI = 1.5707963267948966;
const TURN = 6.283185307179586;

// π/2 and ln 2 in two parts (Cody and Waite). The first ends in zeros, so multiples of it are exact.
const HALF_PI_HIGH = 1.5707963267341256;
const HALF_PI_LOW = 6.077100506506192e-11;
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

const SQRT3 = 1.7320508075688772;

/** The sine, with the same bits in every engine. Within 1e-12 for |x| ≤ 1e4. */
export function sin(x: number): number {
  return shiftedSine(x, 0);
}

/** The cosine, with the same bits in every engine. Within 1e-12 for |x| ≤ 1e4. */
export function cos(x: number): number {
  return shiftedSine(x, 1);
}

/** The angle of (x, y), from −π to π, with the same bits in every engine. −0 counts as 0. */
export function atan2(y: number, x: number): number {
  const rise = Math.abs(y);
  const run = Math.abs(x);
  let angle: number;
  if (rise === run) angle = rise === 0 ? 0 : Math.PI / 4;
  else angle = rise < run ? arctangent(rise / run) : HALF_PI - arctangent(run / rise);
  if (x < 0) angle = Math.PI - angle;
  return y < 0 ? -angle : angle;
}

/** e to the power of x, with the same bits in every engine. Within 1e-12, relative. */
export function exp(x: number): number {
  if (x > 710) return Infinity;
  if (x < -746) return 0;
  const doublings = Math.round(x * Math.LOG2E);
  const r = x - doublings * LN2_HIGH - doublings * LN2_LOW;
  let tail = 1 / 479001600 + r / 6227020800;
  tail = 1 / 40320 + r * (1 / 362880 + r * (1 / 3628800 + r * (1 / 39916800 + r * tail)));
  tail = 1 / 24 + r * (1 / 120 + r * (1 / 720 + r * (1 / 5040 + r * tail)));
  const series = 1 + (r + r * r * (1 / 2 + r * (1 / 6 + r * tail)));
  // Scaled in two halves, since the whole power of two can overflow where the result does not.
  const half = doublings >> 1;
  return series * powerOfTwo(half) * powerOfTwo(doublings - half);
}

/** The same direction as `angle`, from −π to π. */
export function wrapAngle(angle: number): number {
  if (angle >= -Math.PI && angle <= Math.PI) return angle;
  const turned = angle % TURN;
  return turned > Math.PI ? turned - TURN : turned < -Math.PI ? turned + TURN : turned;
}

/** sin(x + quarters × π/2). */
function shiftedSine(x: number, quarters: number): number {
  const near = Math.abs(x) > 1e6 ? x % TURN : x;
  const count = Math.round(near / HALF_PI);
  const r = near - count * HALF_PI_HIGH - count * HALF_PI_LOW;
  const quadrant = count + quarters;
  const z = r * r;
  let value: number;
  if (quadrant & 1) {
    const tail = -1 / 3628800 + z * (1 / 479001600 + z * (-1 / 87178291200 + z / 20922789888000));
    value = 1 + z * (-1 / 2 + z * (1 / 24 + z * (-1 / 720 + z * (1 / 40320 + z * tail))));
  } else {
    const tail = 1 / 362880 + z * (-1 / 39916800 + z * (1 / 6227020800 - z / 1307674368000));
    value = r + r * z * (-1 / 6 + z * (1 / 120 + z * (-1 / 5040 + z * tail)));
  }
  return quadrant & 2 ? -value : value;
}

/** For `slope` from 0 to 1. Steep slopes are first turned back by π/6. */
function arctangent(slope: number): number {
  const steep = slope > 2 - SQRT3;
  const t = steep ? (slope * SQRT3 - 1) / (slope + SQRT3) : slope;
  const z = t * t;
  let tail = 1 / 17 - z * (1 / 19 - z * (1 / 21 - z * (1 / 23 - z / 25)));
  tail = 1 / 9 - z * (1 / 11 - z * (1 / 13 - z * (1 / 15 - z * tail)));
  const angle = t - t * z * (1 / 3 - z * (1 / 5 - z * (1 / 7 - z * tail)));
  return steep ? Math.PI / 6 + angle : angle;
}

function powerOfTwo(exponent: number): number {
  let power = 1;
  let base = exponent < 0 ? 0.5 : 2;
  for (let bits = Math.abs(exponent); bits > 0; bits >>= 1) {
    if (bits & 1) power *= base;
    base *= base;
  }
  return power;
}
