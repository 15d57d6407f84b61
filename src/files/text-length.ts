/** Of all the texts inside a value. One that repeats counts each time. */
export function textLength(value: unknown): number {
  if (typeof value === "string" || value instanceof Uint8Array) return value.length;
  if (typeof value !== "object" || value === null) return 0;
  const members = Array.isArray(value) ? value : value instanceof Map ? [...value.values()] : Object.values(value);
  return members.reduce((sum, member) => sum + textLength(member), 0);
}
