import { InvalidArgumentError } from "commander";

type Parser<Value> = (text: string) => Value;

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** For a flag that people expect to repeat, where keeping only the last would pass unnoticed. */
export function onlyOnce(value: string, earlier?: string): string {
  if (earlier === undefined) return value;
  throw new InvalidArgumentError("It was given already, and this command takes only one.");
}

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): Parser<number> {
  return (text) => {
    const value = readNumber(text);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `, ${least} or more` : ` from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number${range}.`);
  };
}

export function numberUpTo(most: number): Parser<number> {
  return (text) => {
    if (readNumber(text) <= most) return readNumber(text);
    throw new InvalidArgumentError(`Give a number from 0 to ${most}.`);
  };
}

/** NaN for anything but plain digits with at most one point. */
export function readNumber(text: string): number {
  const plain = text.normalize("NFKC").trim();
  return /^(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
}

export function readNumbers(text: string): number[] {
  return text.normalize("NFKC").split(",").map(readNumber);
}

export function parsePoints(text: string): number[] {
  const points = readNumbers(text);
  if (points.every(Number.isFinite)) return points;
  throw new InvalidArgumentError("Give a number for each place, best first, such as 5,2,1.");
}

export function parseRoleAndHeader<Role extends string>(text: string, roles: readonly Role[]): [Role, string] {
  const [, name = "", header] = /^([^=]*)=(.+)$/s.exec(text) ?? [];
  const role = roles.find((candidate) => candidate === name.trim().toLowerCase());
  if (role && header) return [role, header];
  throw new InvalidArgumentError(`Write ROLE=HEADER, where ROLE is one of ${roles.join(", ")}.`);
}
