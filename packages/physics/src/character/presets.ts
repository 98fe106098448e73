import { createTuning, type Tuning } from './tuning';

/** For a side view in tiles of a metre: a forgiving jump of three tiles, wall jumps and a dash. */
export const platformerTuning: Tuning = /* @__PURE__ */ createTuning({
  gravity: 50,
  jumpSpeed: 18,
  maxFallSpeed: 22,
  maxSpeed: 8,
  acceleration: 70,
  friction: 60,
  airControl: 0.7,
  stepHeight: 0.3,
  coyoteTime: 0.1,
  jumpBuffer: 0.12,
  jumpCut: 0.45,
  liftMomentum: 1,
  wallSlideSpeed: 4,
  wallJumpSpeed: 8,
  climbSpeed: 5,
  dashSpeed: 20,
});

/** For a view from above: it starts and stops at once, and can dash. */
export const topDownTuning: Tuning = /* @__PURE__ */ createTuning({
  gravity: 0,
  jumpSpeed: 0,
  maxSpeed: 6,
  acceleration: 70,
  friction: 60,
  stepHeight: 0,
  dashSpeed: 18,
});

/** For a person in 3D: quick on the ground, with a low jump that keeps its speed. */
export const shooterTuning: Tuning = /* @__PURE__ */ createTuning({
  jumpSpeed: 7,
  maxFallSpeed: 55,
  maxSpeed: 7,
  acceleration: 60,
  friction: 45,
  airControl: 0.2,
  coyoteTime: 0.08,
  jumpBuffer: 0.1,
  liftMomentum: 1,
});
