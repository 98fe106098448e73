// Slerp weighs its two ends by sin((1 − t)θ) / sin θ and sin(tθ) / sin θ. Written with
// sinc θ = sin θ / θ, they need only θ² and have no special case at θ = 0.

/** θ² for the shorter arc between two rotations, from their dot product. */
export function squareArc(cosine: number): number {
  const angle = Math.acos(Math.min(Math.abs(cosine), 1));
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
