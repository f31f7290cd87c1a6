import {optionsProblem} from '../../../domain/catalogue.js';
import {type Side, SIDES, withSide} from '../../../domain/lists.js';
import {sideColour} from '../../../stage/kit/palette.js';
import {bold, onOrOff} from '../../text/row.js';
import type {Field, Form} from '../presenter.js';

export function arenaFields(form: Form<'arena'>): Field[] {
	const {options, change} = form;
	const even: Field = {
		id: 'even',
		label: 'Even match',
		aside: onOrOff(options.even),
		about: [
			'A fresh seed opens a close battle, but most other deals settle it before the first swing.',
			'An even match deals every battle again until both players have a real chance.',
		],
		pick: () => change({...options, even: !options.even}),
	};
	return [even, ...SIDES.map(side => playerField(form, side))];
}

function playerField({options, palette, change, edit}: Form<'arena'>, side: Side): Field {
	const label = side === 0 ? 'First player' : 'Second player';
	const renamed = (name: string): typeof options => ({...options, players: withSide(options.players, side, name)});
	return {
		id: label,
		label,
		aside: bold(sideColour(palette, side), options.players[side]),
		pick: () =>
			edit({
				title: label,
				advice: 'A name in any script.',
				initial: options.players[side],
				problemWith: name => optionsProblem('arena', renamed(name)),
				accept: name => change(renamed(name)),
			}),
	};
}
