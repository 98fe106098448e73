/** Where bad data went wrong: an offset in bytes, or a file, line and key in text. */
export interface FormatPlace {
  readonly offset?: number;
  readonly file?: string;
  readonly line?: number;
  readonly key?: string;
}

/** Thrown for bytes or text that cannot be read. Test for it with `isFormatError`. */
export interface FormatError extends Error, FormatPlace {
  readonly name: 'FormatError';
  /** Kebab-case and stable, unlike the message. */
  readonly code: string;
}

/** Makes the error that a reader of bytes or text throws. */
export function createFormatError(code: string, message: string, place?: FormatPlace): FormatError {
  return Object.assign(new Error(message), place, { name: 'FormatError' as const, code });
}

/** Whether `error` is a `FormatError`, from this package or any other. */
export function isFormatError(error: unknown): error is FormatError {
  return (error as Partial<FormatError> | null | undefined)?.name === 'FormatError';
}
