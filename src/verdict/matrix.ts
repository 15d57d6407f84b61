/** Square, as a list of rows. */
type Matrix = Float64Array[];

/** Gauss-Jordan, in place. The matrix must be positive definite, so that no row needs to be swapped. */
export function invert(matrix: Matrix): Matrix {
  matrix.forEach((pivotRow, pivot) => {
    const scale = 1 / pivotRow[pivot]!;
    pivotRow[pivot] = 1;
    for (let column = 0; column < pivotRow.length; column++) pivotRow[column]! *= scale;
    for (const row of matrix) {
      if (row === pivotRow) continue;
      const factor = row[pivot]!;
      row[pivot] = 0;
      addMultiple(row, pivotRow, -factor);
    }
  });
  return matrix;
}

export function multiply(left: Matrix, right: Matrix): Matrix {
  return left.map((factors) => {
    const row = new Float64Array(factors.length);
    for (let at = 0; at < factors.length; at++) addMultiple(row, right[at]!, factors[at]!);
    return row;
  });
}

function addMultiple(row: Float64Array, other: Float64Array, factor: number): void {
  for (let column = 0; column < row.length; column++) row[column]! += factor * other[column]!;
}
