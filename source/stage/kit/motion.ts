export function clamp(value: number, min = 0, max = 1): number {
	return Math.min(max, Math.max(min, value));
}

/** How far `time` has come from `start` to `end`: 0 before, and 1 after. */
export function progress(time: number, start: number, end: number): number {
	return end <= start ? Number(time >= end) : clamp((time - start) / (end - start));
}

export function lerp(from: number, to: number, amount: number): number {
	return from + (to - from) * amount;
}

export function easeIn(amount: number): number {
	return amount ** 3;
}

export function easeOut(amount: number): number {
	return 1 - (1 - amount) ** 3;
}

export function easeInOut(amount: number): number {
	return amount * amount * (3 - 2 * amount);
}

/** Up to 1 and back to 0, as a thrown thing goes. */
export function arc(amount: number): number {
	return 4 * amount * (1 - amount);
}

/** Swings between -1 and 1 once in each period. */
export function wave(time: number, period: number): number {
	return Math.sin((2 * Math.PI * time) / period);
}

/** The time at which the latest step of some length began. */
export function stepped(time: number, step: number): number {
	return time - (time % step);
}

/** Takes two things in turn, each for so much time or distance. */
export function alternating<Thing>(time: number, each: number, first: Thing, second: Thing): Thing {
	return Math.floor(time / each) % 2 === 0 ? first : second;
}

/** A fixed number from 0 up to 1 for each pair of whole numbers: variety that needs no dice. */
export function noise(first: number, second = 0): number {
	let hash = Math.imul(first + 0x9e37, 0x85ebca6b) ^ Math.imul(second + 0x7f4a, 0xc2b2ae35);
	hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
	hash = Math.imul(hash ^ (hash >>> 13), 0x297a2d39);
	return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}
