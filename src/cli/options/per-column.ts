import { Option } from "commander";

/** A flag's values in the order given. One with no `column` is for all. */
export type PerColumn<Value> = { column?: string; value: Value }[];

/** A name has no spaces, so a sentence that holds `=` is not split. `*=` stands for every column. */
const NAMED = /^([^\s=<{["']+)=(.*)$/s;

/** The same option, but repeatable and with `NAME=` to aim it at one column. */
export function perColumn({ flags, description, parseArg }: Option): Option {
  return new Option(flags.replace("<", "<[name=]"), description).argParser(
    (text: string, earlier: PerColumn<unknown> = []) => {
      const [, name, rest = text] = (/^https?:/.test(text) ? null : NAMED.exec(text)) ?? [];
      return [...earlier, { column: name === "*" ? undefined : name, value: parseArg?.(rest, undefined) ?? rest }];
    },
  );
}
