// What the pool remembers of each particle's birth. Every step computes the present from it afresh,
// so no error builds up. The records are separate so that a plain particle never touches the last.
// Offsets are enums because the build inlines those. It turns a `const` into a `var`, which the
// engine must load and check at every use, and that slows the inner loops.

/** Offsets in `motion`. Times are in flicks on the pool's clock. */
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

/** Offsets in `extras`. `Curves` is a slot of the pool's curve table, or −1. */
export enum Extra {
  Drag,
  Rotation,
  Spin,
  Frame,
  FrameCount,
  FrameRate,
  Curves,
  Stride,
}
