/** Something a player asked for and cannot have. The state is unchanged. */
export interface Refusal<Reason extends string = string> {
  readonly ok: false;
  /** Kebab-case. */
  readonly reason: Reason;
}

/** The answer to a command that can be refused. */
export type Result<Reason extends string = string, Success = unknown> =
  ({ readonly ok: true } & Success) | Refusal<Reason>;

export const OK: { readonly ok: true } = /* @__PURE__ */ Object.freeze({ ok: true });

export function refuse<Reason extends string>(reason: Reason): Refusal<Reason> {
  return { ok: false, reason };
}
