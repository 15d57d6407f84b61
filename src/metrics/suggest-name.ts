import { quoted } from "../table/quoted.ts";

/** A sentence to add to a message, with a space before it, or nothing where no name is close. */
export function suggestName(typed: string, names: readonly string[]): string {
  const nearest = nearestName(typed, names);
  return nearest === undefined ? "" : ` Did you mean ${quoted(nearest)}?`;
}

function nearestName(typed: string, names: readonly string[]): string | undefined {
  const wanted = simplify(typed).slice(0, 100);
  let nearest: string | undefined;
  let fewestEdits = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const name of names) {
    const edits = editDistance(wanted, simplify(name));
    if (edits < fewestEdits) [nearest, fewestEdits] = [name, edits];
  }
  if (nearest !== undefined || wanted.length < 3) return nearest;
  return names.find((name) => simplify(name).includes(wanted) || wanted.includes(simplify(name)));
}

function simplify(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(row[j]! + 1, above[j + 1]! + 1, above[j]! + (a[i] === b[j] ? 0 : 1)));
    }
    above = row;
  }
  return above[b.length]!;
}
