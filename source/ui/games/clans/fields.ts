import {
	type ClanPlan,
	MAX_CITIZENS,
	MAX_CLANS,
	MIN_CLANS,
	plansProblem,
	readCitizens,
} from '../../../domain/clans/plan.js';
import {folded} from '../../../domain/text.js';
import {counted, formatNumber} from '../../../domain/words.js';
import {sideColour} from '../../../stage/kit/palette.js';
import type {MenuItem} from '../../parts/menu.js';
import {quiet} from '../../text/row.js';
import type {Field, Form} from '../presenter.js';

const NEW_NAMES = 'Settlers Raiders Hordes Millers Nomads Corsairs Wardens Marauders Pilgrims Outcasts'.split(' ');
export const NEW_CLAN_SIZE = 6;
const ABOUT_SIZE = 'Each citizen is an archer, a barbarian or a civilian. Civilians never fight, so size is not all.';

export function freeClanName(taken: readonly string[]): string | undefined {
	return NEW_NAMES.find(candidate => taken.every(name => folded(name) !== folded(candidate)));
}

export function clanFields(form: Form<'clans'>): Field[] {
	const {options, palette, change} = form;
	const {clans} = options;
	const fields = clans.map((plan, place) => ({
		id: `clan ${place}`,
		label: plan.name,
		shade: sideColour(palette, place),
		aside: quiet(counted(typeof plan.citizens === 'number' ? plan.citizens : plan.citizens.length, 'citizen')),
		about: [ABOUT_SIZE, quiet('Enter to resize, rename or remove this clan.')],
		pick: () => form.ask({title: plan.name, items: clanActions(form, plan, place)}),
	}));
	const name = freeClanName(clans.map(clan => clan.name));
	if (clans.length >= MAX_CLANS || name === undefined) return fields;
	return [
		...fields,
		{
			id: 'add',
			label: 'Add a clan',
			about: [`A war can have up to ${MAX_CLANS} clans.`],
			pick: () => change({clans: [...clans, {name, citizens: NEW_CLAN_SIZE}]}),
		},
	];
}

function clanActions({options: {clans}, change, edit}: Form<'clans'>, plan: ClanPlan, place: number): MenuItem[] {
	const editing = (label: string, advice: string, initial: string, read: (text: string) => ClanPlan): MenuItem => ({
		id: label,
		label,
		pick: () =>
			edit({
				title: label,
				advice,
				initial,
				problemWith: text => plansProblem(clans.with(place, read(text))),
				accept: text => change({clans: clans.with(place, read(text))}),
			}),
	});
	const sizeAdvice = `1 to ${formatNumber(MAX_CITIZENS)} random citizens, or a letter for each: Archer, Barbarian or Civilian, as in BBCAB.`;
	const remove = {id: 'remove', label: 'Remove', pick: () => change({clans: clans.toSpliced(place, 1)})};
	return [
		editing('Size', sizeAdvice, String(plan.citizens), text => ({...plan, citizens: readCitizens(text)})),
		editing('Name', 'A name in any script.', plan.name, name => ({...plan, name})),
		...(clans.length > MIN_CLANS ? [remove] : []),
	];
}
