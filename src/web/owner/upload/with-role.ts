import type { Reading } from "../../../server/owner/upload-schemas.ts";
import type { Role } from "../../../table/table.ts";

const SHARED_ROLES: readonly Role[] = ["model", "reference", "ignore"];

/** Gives a column a role. A column that had been given a role which only one may have is left to its header again. */
export function withRole({ columns = {}, ...rest }: Reading, key: string, role: Role): Reading {
  const without: Reading["columns"] = Object.fromEntries(
    Object.entries(columns).map(([other, keys]) => [other, keys.filter((given) => given !== key)]),
  );
  const others = SHARED_ROLES.includes(role) ? (without[role] ?? []) : [];
  return { ...rest, columns: { ...without, [role]: [...others, key] } };
}
