import type {Preview} from '../../domain/campaign/preview.js';
import type {CampaignView} from '../../domain/campaign/shapes.js';

type Ending = NonNullable<Preview['ending']>;

/** One thing that a verb will do: words such as `kills`, or words and an amount such as `deal` and 5. */
export type Effect = {
	readonly id: 'deal' | 'heal' | 'take' | 'store' | 'none' | Ending;
	readonly words: string;
	readonly amount?: number;
};

const ENDINGS: Readonly<Record<Ending, string>> = {
	slain: 'kills',
	fallen: 'you fall',
	fled: 'raid ends',
	ran: 'it runs',
	burst: 'it bursts',
};

/** Never empty. A kill stands for the damage dealt, and a fall for the damage taken. */
export function effectsOf(
	{verb, ending, dealt, taken, healed, stored}: Preview,
	{knight, fight}: CampaignView,
): Effect[] {
	const some = (id: Effect['id'], amount: number): Effect[] => (amount > 0 ? [{id, words: id, amount}] : []);
	const hasMoreForms = ending === 'slain' && fight?.next.length !== 0;
	const end: Effect[] = ending ? [{id: ending, words: hasMoreForms ? 'breaks it' : ENDINGS[ending]}] : [];
	// A Strike spends the store, so all that it leaves there is new.
	const added = stored - (verb === 'strike' ? 0 : knight.stored);
	const effects = [
		...(ending === 'slain' ? end : some('deal', dealt)),
		...some('heal', healed),
		...(ending === 'fallen' ? [] : some('take', taken)),
		...(ending === null ? some('store', added) : []),
		...(ending === 'slain' ? [] : end),
	];
	return effects.length > 0 ? effects : [{id: 'none', words: 'no effect'}];
}
