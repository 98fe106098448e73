// GSC1 is described in docs/gsc1.md. Other programs read and write it, so none of this may change.

/** `GSC1`, read as a big-endian word. */
export const MAGIC = 0x47534331;
export const VERSION = 1;
export const VERSION_OFFSET = 4;
export const COUNT_OFFSET = 6;
export const HEADER_BYTES = 10;

/** A node starts with its parent, and then the length of its name. */
export const NAME_LENGTH_OFFSET = 4;
/** A node's bytes before and after its name. */
export const NODE_HEAD_BYTES = 6;
export const TRANSFORM_BYTES = 40;
export const NO_PARENT = 0xffffffff;

export const MAX_FILE_BYTES = 0x1000000;
export const MAX_FILE_NODES = 100_000;
export const MAX_NAME_BYTES = 4096;
