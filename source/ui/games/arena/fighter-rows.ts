import {type Abilities, ABILITY_LABELS, ABILITY_NAMES, SHORT_LABELS} from '../../../domain/arena/abilities.js';
import {describeEffects, describePlayer} from '../../../domain/arena/description.js';
import {diminishes, inListingOrder, worksIn} from '../../../domain/arena/gear.js';
import type {Bout, Gear, PlayerState} from '../../../domain/arena/shapes.js';
import {handledRoll, isUnwieldy, WEAPONS} from '../../../domain/arena/weapons.js';
import type {Side} from '../../../domain/lists.js';
import {capitalised, fromTo} from '../../../domain/words.js';
import {bar} from '../../text/bar.js';
import {
	bold,
	firstFitting,
	joined,
	type Part,
	quiet,
	type Row,
	row,
	rowWidth,
	type Shade,
	spread,
	tint,
} from '../../text/row.js';

const VALUE_WIDTH = 3;
const HIGHEST_BASIC = 18;
const LABEL_WIDTH = 13;

/** Those that gear has raised or lowered are marked. */
export function abilityRow(now: Abilities, basic: Abilities = now): Row {
	const parts = ABILITY_NAMES.map(name => {
		const [shade, mark] = now[name] > basic[name] ? RAISED : now[name] < basic[name] ? LOWERED : UNCHANGED;
		return row(quiet(`${SHORT_LABELS[name]} `), bold(shade, `${now[name]}${mark}`.padEnd(VALUE_WIDTH)));
	});
	return joined(parts, ' ');
}

const RAISED = ['good', '↑'] as const;
const LOWERED = ['bad', '↓'] as const;
const UNCHANGED = ['strong', ''] as const;

export function abilityBars(abilities: Abilities, width: number, shade: number): Row[] {
	return ABILITY_NAMES.map(name =>
		row(
			quiet(ABILITY_LABELS[name].padEnd(LABEL_WIDTH)),
			bar(abilities[name], HIGHEST_BASIC, width - LABEL_WIDTH - VALUE_WIDTH, {shade}),
			bold('strong', String(abilities[name]).padStart(VALUE_WIDTH)),
		),
	);
}

export function weaponRow({players, abilities}: Bout, side: Side, aside: Part, width: number): Row {
	const {weapon} = players[side];
	const {damage, swings} = WEAPONS[weapon];
	if (damage.max === 0) return spread(capitalised(weapon), aside, width);
	const halved = isUnwieldy(weapon, abilities[side]);
	const handled = (rolled: number): number => handledRoll(weapon, abilities[side], rolled);
	const rolls = {min: handled(damage.min), max: handled(damage.max)};
	const name = row(
		capitalised(weapon),
		tint(halved ? 'bad' : 'quiet', ` ${fromTo(rolls)}${swings > 1 ? ' twice' : ''}`),
	);
	const room = width - rowWidth(row(aside)) - 1;
	return spread(firstFitting(room, row(name, halved && tint('bad', ' halved')), name), aside, width);
}

/** The rounds that each potion has left, counting this one. Those that do harm are marked. */
export function potionRow({players, round}: Bout, side: Side, width: number): Row {
	const potions = players[side].gear.filter(item => item.kind === 'potion');
	const working = potions.filter(potion => worksIn(potion, round)).toSorted((one, other) => one.rounds - other.rounds);
	if (working.length === 0) return row(quiet(potions.length === 0 ? 'No potions' : 'The potions have run out'));
	const roundsOf = (potion: {readonly rounds: number}): number => potion.rounds - Math.max(round, 1) + 1;
	const each = working.map(potion =>
		diminishes(potion) ? tint('bad', `${roundsOf(potion)}↓`) : tint('good', roundsOf(potion)),
	);
	const span = {min: Math.min(...working.map(roundsOf)), max: Math.max(...working.map(roundsOf))};
	const unit = span.max === 1 ? 'round' : 'rounds';
	return firstFitting(
		width,
		row(quiet('Potions last '), joined(each, ' '), quiet(` ${unit}`)),
		quiet(`${working.length} potions last ${fromTo(span)} ${unit}`),
	);
}

export function gearRow(item: Gear, width: number): Row {
	const effects = describeEffects(item.effects, SHORT_LABELS).map(effect => effect.replace(' ', ''));
	const change = tint(diminishes(item) ? 'bad' : 'good', effects.join(' '));
	const kind =
		item.kind === 'belt' ? `${item.size} belt` : item.kind === 'potion' ? `${item.rounds} rounds` : item.kind;
	const room = width - rowWidth(row(item.name)) - 1;
	return spread(
		item.name,
		firstFitting(Math.max(room, change.text.length), row(quiet(`${kind} `), change), change),
		width,
	);
}

export function gearRows(worn: readonly Gear[], unworn: readonly Gear[], width: number): Row[] {
	return [
		...inListingOrder(worn).map(item => gearRow(item, width)),
		...unworn.map(item => spread(quiet(item.name), quiet('no room'), width)),
	];
}

/** A player's whole description, under a name in colour. */
export function playerSheet(player: PlayerState, shade: Shade): Part[] {
	const [name = '', ...facts] = describePlayer(player).split('\n');
	return [bold(shade, name), ...facts];
}
