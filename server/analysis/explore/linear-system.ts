/**
 * Solves whole-number equations by Bareiss's elimination, in which every division is exact. Each row ends in its right
 * side, and is used up. No leading minor may be 0, which holds for any loop that has a way out.
 */
export function solveEquations(
  rows: readonly bigint[][],
  spend: (operations: number) => void,
): { numerators: bigint[]; determinant: bigint } {
  let determinant = 1n;
  for (const [at, pivotRow] of rows.entries()) {
    const pivot = pivotRow[at] ?? 0n;
    for (const row of rows) {
      if (row === pivotRow) continue;
      spend(row.length - at);
      const factor = row[at] ?? 0n;
      for (let column = at + 1; column < row.length; column++) {
        row[column] = ((row[column] ?? 0n) * pivot - (pivotRow[column] ?? 0n) * factor) / determinant;
      }
    }
    determinant = pivot;
  }
  return { numerators: rows.map((row) => row.at(-1) ?? 0n), determinant };
}
