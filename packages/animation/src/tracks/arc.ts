// Slerp weighs its two ends by sin((1 − t)θ) / sin θ and sin(tθ) / sin θ. Written with
// sinc θ = sin θ / θ, they need only θ² and have no special case at θ = 0.

/** θ² for the shorter arc between two rotations, from their dot product. */
export function squareArc(cosine: number): number {
  const gap = 1 - Math.min(Math.abs(cosine), 1);
  // Most arcs are short, and there the series of acos² is much quicker. Its error is under 2e-10.
  if (gap < 0.1)
    return (
      gap *
      (2 + gap * (1 / 3 + gap * (4 / 45 + gap * (1 / 35 + gap * (16 / 1575 + gap * (8 / 2079))))))
    );
  const angle = Math.acos(1 - gap);
  return angle * angle;
}

/** sinc θ from θ², for θ up to π/2, which covers every shorter arc. The error is under 1e-11. */
export function sincOfSquare(square: number): number {
  const fourth = square * square;
  const low = 1 - square * (1 / 6) + fourth * (1 / 120 - square * (1 / 5040));
  const high =
    1 / 362880 - square * (1 / 39916800) + fourth * (1 / 6227020800 - square * (1 / 1307674368000));
  return low + fourth * fourth * high;
}

/**
 * What slerp needs for each arc of a run of rotations, in pairs: θ², and then 1 / sinc θ, which is
 * negated if the next rotation must be flipped.
 */
export function measureArcs(rotations: Float64Array): Float64Array {
  const arcs = new Float64Array(rotations.length / 2);
  for (let at = 0; at + 4 < rotations.length; at += 4) {
    let cosine = 0;
    for (let i = at; i < at + 4; i++) cosine += rotations[i] * rotations[i + 4];
    arcs[at / 2] = squareArc(cosine);
    arcs[at / 2 + 1] = (cosine < 0 ? -1 : 1) / sincOfSquare(arcs[at / 2]);
  }
  return arcs;
}
