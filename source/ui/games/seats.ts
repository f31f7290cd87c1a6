// What the two seated games share on the full screen.

import {useState} from 'react';
import type {GameName, OptionsOf} from '../../domain/catalogue.js';
import type {ClanPlan} from '../../domain/clans/plan.js';
import {itemAt, itemWhere, pairOf} from '../../domain/lists.js';
import {type Seat, SEAT_KINDS} from '../../domain/seats.js';
import {type Option, SEAT_LABELS, seatsFor, WAYS_TO_PLAY, type WayToPlay} from '../../narration/seats.js';
import {sideColour} from '../../stage/kit/palette.js';
import type {MenuItem} from '../parts/menu.js';
import {bold, type Part, quiet, row, shortened} from '../text/row.js';
import {choiceItems} from './choices.js';
import {NEW_CLAN_SIZE} from './clans/fields.js';
import type {Field, Form, MenuContext} from './presenter.js';

/** The players or clans of a set-up, by place. */
export type Sides = {readonly names: readonly string[]; readonly seats: readonly Seat[]};

type SidesForm = Pick<Form<GameName>, 'palette' | 'ask' | 'edit'> & {
	readonly sides: Sides;
	readonly fewest: number;
	readonly change: (sides: Sides) => void;
	readonly problemWith: (sides: Sides) => string | undefined;
};

const LONGEST_NAME = 16;

const SEAT_NOTES: Readonly<Record<Seat, string>> = {
	person: 'At this keyboard',
	best: 'Plays to win',
	random: 'Chooses at random',
};

export function briefName(name: string): string {
	return shortened(name, LONGEST_NAME);
}

export function turnOf(name: string, seat: Seat | undefined): Part {
	return row(quiet('Turn: '), bold('key', briefName(name)), seat !== 'person' && quiet(' (computer)'));
}

export function optionItems<Name extends GameName>(context: MenuContext<Name>, options: readonly Option[]): MenuItem[] {
	return choiceItems(context, id => {
		const option = options.find(each => each.id === id);
		return option && {aside: option.facts, note: quiet(option.note)};
	});
}

/** The options for another way to play: the names of `named` and, to watch, the rest as it was when last `watched`. */
export function optionsFor(
	way: WayToPlay,
	watched: OptionsOf<GameName>,
	named: OptionsOf<GameName>,
): OptionsOf<GameName> {
	if ('players' in named) {
		const {players} = named;
		return way === 'watch'
			? {even: 'even' in watched && watched.even, players}
			: {players, seats: pairOf(side => itemAt(seatsFor(way, players.length), side))};
	}
	if (!('clans' in named)) return named;
	const names = named.clans.map(clan => (typeof clan === 'string' ? clan : clan.name));
	if (way !== 'watch') return {clans: names, seats: seatsFor(way, names.length)};
	const plans = 'clans' in watched ? watched.clans.filter(clan => typeof clan !== 'string') : [];
	const sizeOf = (name: string, place: number): ClanPlan['citizens'] =>
		(plans.find(plan => plan.name === name) ?? plans[place])?.citizens ?? NEW_CLAN_SIZE;
	return {clans: names.map((name, place) => ({name, citizens: sizeOf(name, place)}))};
}

export function wayField(way: WayToPlay, change: (way: WayToPlay) => void, ask: Form<GameName>['ask']): Field {
	const items = WAYS_TO_PLAY.map(({id, label, note}) => ({id, label, note: quiet(note), pick: () => change(id)}));
	return {
		id: 'way',
		label: 'Who plays',
		aside: bold('strong', itemWhere(WAYS_TO_PLAY, ({id}) => id === way).label),
		note: quiet('Watch, or take a side'),
		about: ['Watch the dice decide, or take a side: against the computer, or against friends at this keyboard.'],
		pick: () => ask({title: 'Who plays?', items}),
	};
}

export function sideFields(form: SidesForm): Field[] {
	const {names, seats} = form.sides;
	return names.map((name, place) => ({
		id: `side ${place}`,
		label: name,
		shade: sideColour(form.palette, place),
		aside: quiet(SEAT_LABELS[seats[place] ?? 'person'].toLowerCase()),
		note: quiet('Change the name, or who plays'),
		pick: () => form.ask({title: name, items: sideActions(form, place)}),
	}));
}

function sideActions({sides: {names, seats}, fewest, change, problemWith, edit}: SidesForm, place: number): MenuItem[] {
	const renamed = (name: string): Sides => ({names: names.with(place, name), seats});
	const rename = (): void =>
		edit({
			title: 'Name',
			advice: 'A name in any script.',
			initial: names[place] ?? '',
			problemWith: name => problemWith(renamed(name)),
			accept: name => change(renamed(name)),
		});
	const remove = (): void => change({names: names.toSpliced(place, 1), seats: seats.toSpliced(place, 1)});
	return [
		{id: 'name', label: 'Name', pick: rename},
		...SEAT_KINDS.map(seat => ({
			id: seat,
			label: SEAT_LABELS[seat],
			aside: quiet(SEAT_NOTES[seat]),
			pick: () => change({names, seats: seats.with(place, seat)}),
		})),
		...(names.length > fewest ? [{id: 'remove', label: 'Remove', pick: remove}] : []),
	];
}

/** A seated game's odds take longer than a blow to work out, so the last ones stay up until there are new. */
export function useLastOdds<Odds>(odds: Odds | undefined): Odds | undefined {
	const [last, setLast] = useState(odds);
	if (odds !== undefined && odds !== last) setLast(odds);
	return odds ?? last;
}
