import type {Range} from './dice.js';

/** Such as `12,000`, in every locale. */
export function formatNumber(value: number): string {
	return String(value).replace(/^\d+/, whole => whole.replaceAll(/\B(?=(\d{3})+$)/g, ','));
}

/** Such as `1 round` or `3 rounds`. */
export function counted(count: number, one: string, many = `${one}s`): string {
	return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** Such as `a, b and c`. */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
	return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1) ?? ''}`;
}

/** Such as `Ada is` or `Ada and Bob are`. */
export function listedWithVerb(names: readonly string[]): string {
	return `${listed(names)} ${names.length > 1 ? 'are' : 'is'}`;
}

export function withoutArticle(name: string): string {
	return name.replace(/^(The|An?) /, '');
}

export function fromTo({min, max}: Range): string {
	return min === max ? String(min) : `${min}-${max}`;
}

export function capitalised(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The day of an ISO time, such as `2026-12-25`. */
export function dateOf(isoTime: string): string {
	return isoTime.slice(0, 'YYYY-MM-DD'.length);
}
