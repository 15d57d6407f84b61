import { grouped } from "../count.ts";
import { TastetestError } from "../errors.ts";

const LIMITS = {
  answers: { most: 2_000_000, unit: "answers (items times models)", advice: "Split it, or choose with --models." },
  models: { most: 200, unit: "models", advice: "Choose some with --models." },
  cellLength: { most: 2_000_000, unit: "characters in one cell", advice: "Shorten the cell, or remove its row." },
  nameLength: { most: 200, unit: "characters in a model's name", advice: "Check the header, and shorten the name." },
  rows: { most: 2_000_000, unit: "rows", advice: "Split the file." },
  columns: { most: 2_000, unit: "columns", advice: "Remove those that are not needed." },
  cells: { most: 20_000_000, unit: "cells", advice: "Split the file, or remove columns that are not needed." },
  bytes: { most: 400_000_000, unit: "bytes", advice: "Split the table, or remove columns that are not needed." },
  unpackedBytes: { most: 400_000_000, unit: "bytes once unpacked", advice: "Split the file, or save it as CSV." },
  nesting: { most: 100, unit: "levels of nesting", advice: "Flatten the value, or store it as a string." },
};

export type Limit = keyof typeof LIMITS;

export function isPastLimit(limit: Limit, amount: number): boolean {
  return amount > LIMITS[limit].most;
}

export function limitError(limit: Limit, where: string): TastetestError {
  const { most, unit, advice } = LIMITS[limit];
  return new TastetestError("too_large", `${where}: past the limit of ${grouped(most)} ${unit}. ${advice}`);
}

export function checkLimit(limit: Limit, amount: number, where: string): void {
  if (isPastLimit(limit, amount)) throw limitError(limit, where);
}

export function checkGridSize(rows: number, columns: number, where: string): void {
  checkLimit("rows", rows, where);
  checkLimit("columns", columns, where);
  checkLimit("cells", rows * columns, where);
}
