import stringWidth from 'string-width';

/** The first `left` columns are aligned left, and the others right. */
export function columns(rows: readonly (readonly string[])[], left: number): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => stringWidth(row[column] ?? '')));
  const padded = (cell: string, column: number): string => {
    const padding = ' '.repeat(widthOf(column) - stringWidth(cell));
    return column < left ? cell + padding : padding + cell;
  };
  return rows.map((row) => `  ${row.map(padded).join('  ')}`);
}
