import {FIGHTER_KINDS} from '../../../domain/clans/citizens.js';
import {civiliansOf, fightersOf, livingOf, powerOf} from '../../../domain/clans/roster.js';
import type {ClanState, FighterState} from '../../../domain/clans/shapes.js';
import {sumOf} from '../../../domain/lists.js';
import {weakMemo} from '../../../domain/memo.js';
import {capitalised, counted, formatNumber} from '../../../domain/words.js';
import {bar} from '../../text/bar.js';
import {bold, firstFitting, joined, padded, type Part, quiet, type Row, row, spread, tint} from '../../text/row.js';

const KINDS = Object.keys(FIGHTER_KINDS) as readonly FighterState['kind'][];
const WIDTH_FOR_KIND_NAMES = 34;
const WIDTH_FOR_FULL_WORDS = 42;

type Strength = {readonly health: number; readonly top: number};

// An attack changes only two clans, and the others may have a thousand citizens each.
const keptStrengths = weakMemo<Strength>();
const keptFacts = weakMemo<readonly Part[]>();

/** `Barbarian ━━━━── 151 atk 65`. A fallen fighter keeps his row, so that the others do not move. */
export function fighterRow({kind, health, attack}: FighterState, width: number, id?: string): Row {
	const isWide = width >= WIDTH_FOR_KIND_NAMES;
	const name = `${isWide ? capitalised(kind).padEnd('barbarian'.length) : capitalised(kind).charAt(0)} `;
	const power = ` ${width >= WIDTH_FOR_FULL_WORDS ? 'attack' : 'atk'} ${String(attack).padEnd(3)}`;
	const numbers =
		health === 0
			? row(quiet('fallen'.padStart(4 + power.length)))
			: row(bold('strong', String(health).padStart(4)), quiet(power));
	const length = width - name.length - sumOf(numbers, piece => piece.text.length);
	return row(
		tint(health === 0 ? 'faint' : 'quiet', name),
		bar(health, FIGHTER_KINDS[kind].health, length, {id}),
		numbers,
	);
}

/** For a panel so narrow that its fighters go by their initials. */
export function legendFor(width: number): Part {
	return width < WIDTH_FOR_KIND_NAMES && quiet('A archer B barbarian');
}

function strengthOf(fighters: readonly FighterState[]): Strength {
	return {
		health: sumOf(fighters, fighter => fighter.health),
		top: sumOf(fighters, fighter => FIGHTER_KINDS[fighter.kind].health),
	};
}

/** The health of all these fighters together. */
function strengthBar(fighters: readonly FighterState[], width: number, id: string): Row {
	const {health, top} = strengthOf(fighters);
	return bar(health, top, width, {id});
}

/** The `strengthBar` of a whole clan. */
export function clanBar(clan: ClanState, width: number, id: string): Row {
	const {health, top} = keptStrengths(clan, () => strengthOf(fightersOf(clan)));
	return bar(health, top, width, {id});
}

/** Its fighters, civilians and power. */
export function factsOf(clan: ClanState): readonly Part[] {
	return keptFacts(clan, () => [
		counted(livingOf(clan).length, 'fighter'),
		quiet(counted(civiliansOf(clan), 'civilian')),
		row(quiet('power '), formatNumber(powerOf(clan))),
	]);
}

/** Every fighter if there is room, and otherwise a bar for each kind; then the totals, on the last row. */
export function clanRows(clan: ClanState, width: number, height: number): Row[] {
	const fighters = fightersOf(clan);
	const body =
		fighters.length < height
			? fighters.map((fighter, place) => fighterRow(fighter, width, String(place)))
			: KINDS.flatMap(kind => kindRows(clan, kind, width, height > 2 * KINDS.length));
	const gap = Array.from({length: Math.max(0, height - 1 - body.length)}, () => []);
	return [...body, ...gap, totalsRow(clan, width)];
}

function kindRows(clan: ClanState, kind: FighterState['kind'], width: number, roomy: boolean): Row[] {
	const all = fightersOf(clan).filter(fighter => fighter.kind === kind);
	if (all.length === 0) return [];
	const living = livingOf(clan).filter(fighter => fighter.kind === kind);
	const name = `${capitalised(kind)}s`;
	const count = row(bold('strong', formatNumber(living.length)), quiet(`/${formatNumber(all.length)}`));
	if (roomy)
		return [
			spread(quiet(name), firstFitting(width - name.length - 1, row(count, quiet(' alive')), count), width),
			strengthBar(all, width, kind),
		];
	return [row(padded(row(quiet(`${name} `), count), 19), strengthBar(all, width - 19, kind))];
}

function totalsRow(clan: ClanState, width: number): Row {
	const power = bold('strong', formatNumber(powerOf(clan)));
	const civilians = civiliansOf(clan);
	return firstFitting(
		width,
		joined([row(quiet('Power '), power), quiet(counted(civilians, 'civilian'))]),
		row(quiet('Power '), power, quiet(` ${counted(civilians, 'civilian')}`)),
		row(quiet('Power '), power),
	);
}
