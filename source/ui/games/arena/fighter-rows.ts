import {
	type Abilities,
	ABILITY_LABELS,
	ABILITY_NAMES,
	added,
	changes,
	SHORT_LABELS,
} from '../../../domain/arena/abilities.js';
import {describeEffects, describePlayer} from '../../../domain/arena/description.js';
import {inListingOrder, worksIn} from '../../../domain/arena/gear.js';
import type {Bout, Gear, PlayerState} from '../../../domain/arena/shapes.js';
import {handledRoll, isUnwieldy, WEAPONS} from '../../../domain/arena/weapons.js';
import {itemAt, type Side} from '../../../domain/lists.js';
import {capitalised, counted, fromTo} from '../../../domain/words.js';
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
const GEAR_WIDTH = 36;
const GEAR_GAP = '   ';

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
	const [twice, halving] = [swings > 1 ? ', twice' : '', halved ? ', halved' : ''];
	const named = (remark: string): Row =>
		row(capitalised(weapon), tint(halved ? 'bad' : 'quiet', ` ${fromTo(rolls)}${remark}`));
	const room = width - rowWidth(row(aside)) - 1;
	return spread(
		firstFitting(room, named(` damage${twice}${halving}`), named(twice + halving), named(twice)),
		aside,
		width,
	);
}

/** How many potions still work, and when the next of them wear off. */
export function potionRow({players, round}: Bout, side: Side, width: number): Row {
	const potions = players[side].gear.filter(item => item.kind === 'potion');
	const working = potions.filter(potion => worksIn(potion, round));
	if (working.length === 0) return row(quiet(potions.length === 0 ? 'No potions' : 'The potions have worn off'));
	const soonest = Math.min(...working.map(potion => potion.rounds));
	const ending = working.filter(potion => potion.rounds === soonest).length;
	const count = counted(working.length, 'potion');
	const until =
		ending === working.length
			? `, to the end of round ${soonest}`
			: `; ${ending} ${ending === 1 ? 'ends' : 'end'} after round ${soonest}`;
	return firstFitting(width, row(quiet(`${count} (`), effectsRow(working), quiet(`)${until}`)), quiet(count + until));
}

/** What these items do together, such as `Str+3 Dex-1`. */
function effectsRow(items: readonly Gear[]): Row {
	const total = items.reduce((sum, {effects}) => added(sum, effects), changes({}));
	const effects = describeEffects(total, SHORT_LABELS).map(effect =>
		tint(effect.includes('-') ? 'bad' : 'good', effect.replace(' ', '')),
	);
	return effects.length > 0 ? joined(effects, ' ') : row(quiet('cancel out'));
}

export function gearRow(item: Gear, width: number): Row {
	const change = effectsRow([item]);
	const kind =
		item.kind === 'belt' ? `${item.size} belt` : item.kind === 'potion' ? `${item.rounds} rounds` : item.kind;
	const room = Math.max(width - rowWidth(row(item.name)) - 1, rowWidth(change));
	return spread(item.name, firstFitting(room, row(quiet(`${kind} `), change), change), width);
}

export function gearColumnsIn(width: number): number {
	return Math.max(1, Math.floor((width + GEAR_GAP.length) / (GEAR_WIDTH + GEAR_GAP.length)));
}

/** Every item, down each column in turn. */
export function gearList(worn: readonly Gear[], width: number): Row[] {
	const columns = gearColumnsIn(width);
	const each = Math.floor((width + GEAR_GAP.length) / columns) - GEAR_GAP.length;
	const items = inListingOrder(worn).map(item => gearRow(item, each));
	const length = Math.ceil(items.length / columns);
	return Array.from({length}, (_, line) =>
		joined(
			items.filter((__, place) => place % length === line),
			GEAR_GAP,
		),
	);
}

/** A row for each kind of gear, with what all of that kind do together. */
export function gearSummary(worn: readonly Gear[], width: number): Row[] {
	const kinds = new Set(inListingOrder(worn).map(item => item.kind));
	return Array.from(kinds, kind => {
		const items = worn.filter(item => item.kind === kind);
		return items.length > 1
			? spread(counted(items.length, kind), effectsRow(items), width)
			: gearRow(itemAt(items, 0), width);
	});
}

/** A player's whole description, under a name in colour. */
export function playerSheet(player: PlayerState, shade: Shade): Part[] {
	const [name = '', ...facts] = describePlayer(player).split('\n');
	return [bold(shade, name), ...facts];
}
