/** The array itself, or a longer copy if it holds fewer than `length` numbers. Kernels keep their arrays between items. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  if (array.length >= length) return array;
  const longer = new Int32Array(Math.max(length, Math.ceil(array.length * 1.5), 256));
  longer.set(array);
  return longer;
}
