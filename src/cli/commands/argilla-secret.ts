import { ensureSecret, findSecret, secretPath } from "../argilla-secret.ts";
import { createOutput, type OutputFlags, warn } from "../output.ts";

export function secret(flags: OutputFlags): void {
  const isNew = findSecret() === undefined;
  const secret = ensureSecret();
  if (isNew) warn(`There was no secret in ${secretPath()}, so this one is new. It opens no dataset pushed before.`);
  createOutput(flags).result({ secret }, () => secret);
}
