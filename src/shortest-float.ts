/** The number with the fewest digits that is the same 32-bit float: 0.1, where the float widens to 0.10000000149011612. */
export function shortestFloat(value: number): number {
  const float = Math.fround(value);
  const isSame = (short: number): boolean => Math.fround(short) === float;
  // Far quicker than text, where every whole number is a float and the power of ten is exact.
  for (let scale = 1; Math.abs(float) < 2 ** 24 && scale <= 1e22; scale *= 10) {
    const rounded = Math.round(float * scale) / scale;
    if (isSame(rounded)) return rounded;
  }
  return [6, 7, 8, 9].map((digits) => Number(float.toPrecision(digits))).find(isSame) ?? float;
}
