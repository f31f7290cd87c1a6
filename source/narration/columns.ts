/** Aligns all cells to the right but the last of a row, which is the place for names: their width cannot be known. */
export function columns(rows: readonly (readonly string[])[]): string[] {
	const widths = rows[0]?.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
	return rows.map(row => {
		const cells = row.map((cell, column) => (column === row.length - 1 ? cell : cell.padStart(widths?.[column] ?? 0)));
		return `  ${cells.join('  ')}`.trimEnd();
	});
}
