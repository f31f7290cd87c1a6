/** A measure without a target is only reported. */
export type Row = {
	readonly measure: string;
	readonly target?: string;
	readonly measured: string;
	readonly met?: boolean;
};

/** The value that this share of the values do not exceed. */
export function percentile(values: readonly number[], share: number): number {
	return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1] ?? NaN;
}
