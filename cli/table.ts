/** Columns two spaces apart. The last is never padded, so it may hold text of any width. */
export function tableLines(rows: (string | number)[][], pad: 'padStart' | 'padEnd' = 'padStart'): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, `${cell}`.length);
  return rows.map((row) =>
    row.map((cell, index) => `${cell}`[pad](index === row.length - 1 ? 0 : (widths[index] ?? 0))).join('  '),
  );
}
