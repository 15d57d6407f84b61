import { TastetestError } from "../errors.ts";

const CAUSES: Record<string, string> = {
  EISDIR: "this is a folder. Name a file.",
  EACCES: "permission was denied. Check the file's and its folder's permissions.",
  EPERM: "permission was denied. Close the file if another program has it open.",
  EBUSY: "another program has it open. Close it there and try again.",
  EROFS: "the disk is read-only. Choose another folder.",
  ENOSPC: "the disk is full. Free some space and try again.",
  ENAMETOOLONG: "the name is too long. Check the path.",
};

/** The system's refusal to read or write a file, as a fault that the user can mend. Other errors pass through. */
export function fileError(error: unknown, path: string, action: "read" | "write"): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (!code || (!syscall && code !== "ERR_INVALID_ARG_VALUE")) return error;
  const isAbsent = code === "ENOENT" || code === "ENOTDIR";
  const cause = isAbsent ? `there is no such ${action === "read" ? "file" : "folder"}. Check the path.` : CAUSES[code];
  return new TastetestError(isAbsent ? "not_found" : "bad_input", `Cannot ${action} ${path}: ${cause ?? message}`, {
    cause: error,
  });
}
