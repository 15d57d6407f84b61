import { TastetestError } from "../errors.ts";
import { suggestName } from "../metrics/suggest-name.ts";
import { listed, quoted } from "../table/quoted.ts";

/** The model that a flag names. As with headers, letter case matters only where it tells two apart. */
export function findModel(typed: string, models: readonly string[], where: string): string {
  if (models.includes(typed)) return typed;
  const fold = (name: string): string => name.trim().normalize().toLowerCase();
  const alike = models.filter((model) => fold(model) === fold(typed));
  if (alike.length === 1) return alike[0]!;
  const suggestion = suggestName(typed, models);
  throw new TastetestError(
    "bad_input",
    `${where}: there is no model ${quoted(typed)}.${suggestion} The models are ${listed(models.map(quoted))}.`,
  );
}
