// What the pool remembers of each particle's birth. Every step computes the present from it afresh,
// so no error builds up. The records are separate so that a plain particle never touches the last.
// Offsets are enums because the build inlines those. It turns a `const` into a `var`, which the
// engine must load and check at every use, and that slows the inner loops.

/** Offsets in `motion`. Times are in flicks on the pool's clock. A bounce starts the path anew. */
export enum Motion {
  Birth = 0,
  Lifetime = 1,
  Position = 2,
  Velocity = 5,
  Acceleration = 8,
  Stride = 11,
}

/** Offsets in `looks`. */
export enum Look {
  StartColor = 0,
  EndColor = 4,
  StartSize = 8,
  EndSize = 9,
  Stride = 10,
}

/** Offsets in `extras`. */
export enum Extra {
  Drag,
  Rotation,
  Spin,
  Frame,
  FrameCount,
  FrameRate,
  /** A slot of the pool's trait table, or `NONE`. The rest are for particles that have one. */
  Traits,
  Scale,
  /** The next particle of the same anchor. */
  Next,
  /** The ages in seconds at the last bounce and at the next hit, and the plane that will be hit. */
  PathStart,
  HitAge,
  HitPlane,
  Bounces,
  Stride,
}

/** The numbers in one stop of a gradient and of a size curve: its time, then its values. */
export enum Stop {
  Color = 5,
  Size = 2,
}
