import type { ErrorCode } from "../errors.ts";

/** Google's clients try again after `UNAVAILABLE`, so it is never for a lasting fault. */
const HTTP_STATUS = {
  INVALID_ARGUMENT: 400,
  FAILED_PRECONDITION: 400,
  UNAUTHENTICATED: 401,
  PERMISSION_DENIED: 403,
  NOT_FOUND: 404,
  RESOURCE_EXHAUSTED: 429,
  INTERNAL: 500,
  UNIMPLEMENTED: 501,
  UNAVAILABLE: 503,
} as const;

type Status = keyof typeof HTTP_STATUS;

export const STATUS_OF_CODE: Record<ErrorCode, Status> = {
  bad_input: "INVALID_ARGUMENT",
  too_large: "INVALID_ARGUMENT",
  not_found: "NOT_FOUND",
  unauthorized: "UNAUTHENTICATED",
  forbidden: "PERMISSION_DENIED",
  conflict: "FAILED_PRECONDITION",
  closed: "FAILED_PRECONDITION",
  too_many: "RESOURCE_EXHAUSTED",
  unavailable: "UNAVAILABLE",
};

/** Plain data, so that it can come from another thread. */
export interface Refusal {
  status: Status;
  message: string;
  /** Such as `bleuInput.instances[2].reference`. */
  field?: string;
}

export class VertexError extends Error {
  override readonly name = "VertexError";
  readonly refusal: Refusal;

  constructor(status: Status, message: string, field?: string) {
    super(message);
    this.refusal = { status, message, field };
  }
}

export function invalid(field: string, message: string): VertexError {
  return new VertexError("INVALID_ARGUMENT", message, field);
}

export function unimplemented(field: string, what: string, advice = ""): VertexError {
  return new VertexError("UNIMPLEMENTED", `tastetest does not ${what}. ${advice}`.trimEnd(), field);
}

/** A `google.rpc.Status`, as Google's JSON APIs write it. */
export function errorBody({ status, message, field }: Refusal): {
  error: { code: (typeof HTTP_STATUS)[Status]; message: string; status: Status; details?: object[] };
} {
  const error = { code: HTTP_STATUS[status], message: field ? `${field}: ${message}` : message, status };
  if (!field || status !== "INVALID_ARGUMENT") return { error };
  const fieldViolations = [{ field, description: message }];
  return { error: { ...error, details: [{ "@type": "type.googleapis.com/google.rpc.BadRequest", fieldViolations }] } };
}
