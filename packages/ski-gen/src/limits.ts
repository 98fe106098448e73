/** What is refused, by a `FormatError` for a mod and by a `RangeError` for an argument. */
export const skiGenLimits = /* @__PURE__ */ Object.freeze({
  /** Bytes in one JSON file: 1 MiB. */
  jsonBytes: 1_048_576,
  /** Bytes in one picture: 16 MiB. */
  pictureBytes: 16_777_216,
  /** Pixels on each side of a picture that the command or an editor draws. */
  pictureSide: 8192,
  /** Files in a mod's folder. */
  folderFiles: 16_384,
  /** Bytes in a mod's folder: 256 MiB. */
  folderBytes: 268_435_456,
  /** Levels of `{` and `[` in one JSON file. */
  nesting: 32,
  /** Tile and object kinds together. */
  kinds: 4096,
  /** Metres across a hitbox. */
  hitboxWidth: 1024,
  /** Metres down a hitbox. */
  hitboxHeight: 64,
  /** The most that `gravity`, `steering` or `turn_friction` may be. */
  tuning: 1000,
  /** Tiles across a slope. */
  width: 1024,
  /** Tiles in one `generateSlope`. */
  tiles: 100_000_000,
  /** Objects in one `generateSlope`: more would exhaust a default JavaScript heap. */
  objects: 20_000_000,
  /** Metres a second, across the slope and down it. */
  speed: 10_000,
  /** Metres that a skier can coast back uphill from the farthest point reached. */
  climb: 256,
});
