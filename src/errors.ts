export type ErrorCode =
  /** A file, flag or request that cannot be used as given. */
  | "bad_input"
  /** Input past a stated limit. */
  | "too_large"
  | "not_found"
  /** No token, or one that is unknown or revoked. */
  | "unauthorized"
  /** A valid token whose role does not allow this. */
  | "forbidden"
  /** The request clashes with what is stored. */
  | "conflict"
  /** The test takes no more raters or votes. */
  | "closed"
  | "too_many"
  /** A passing fault, such as a locked database; the same call may work later. */
  | "unavailable";

/** A fault that the user can mend. Its message names the cause and the next step, and is shown with no stack trace. */
export class TastetestError extends Error {
  override readonly name = "TastetestError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
