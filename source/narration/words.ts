import type {Range} from '../domain/dice.js';
import {itemAt} from '../domain/lists.js';

/** One of several ways to say a thing. Beats of a kind come at short, regular strides, so five or seven ways vary best. */
export function variant<Wording>(index: number, wordings: readonly Wording[]): Wording {
	return itemAt(wordings, index % wordings.length);
}

/** Such as `12,000`, in every locale. */
export function figure(value: number): string {
	return String(value).replace(/^\d+/, whole => whole.replaceAll(/\B(?=(\d{3})+$)/g, ','));
}

/** Such as `1 round` or `3 rounds`. */
export function counted(count: number, one: string, many = `${one}s`): string {
	return `${figure(count)} ${count === 1 ? one : many}`;
}

/** Such as `a, b and c`. */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
	return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1) ?? ''}`;
}

export function fromTo({min, max}: Range): string {
	return min === max ? String(min) : `${min}-${max}`;
}

export function capitalised(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}
