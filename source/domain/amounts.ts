/** Guards the rules that health never rises from a blow and attack never falls from a gain. */
export function assertAmount(amount: number, noun: string): void {
	if (!Number.isInteger(amount) || amount < 0) refuse(amount, noun);
}

/** Kept apart, so that the check is small enough to be inlined at every blow. */
function refuse(amount: number, noun: string): never {
	throw new RangeError(`${noun} must be a whole number of 0 or more, not ${amount}.`);
}

export function healthAfter(health: number, damage: number): number {
	assertAmount(damage, 'Damage');
	return damage < health ? health - damage : 0;
}
