import {knockoutChance, landingChance, meanDamage} from '../../analysis/seated-arena/forecast.js';
import {exchangeOf} from '../../analysis/seated-arena/tactics.js';
import {ABILITY_LABELS, type AbilityName, SHORT_LABELS} from '../../domain/arena/abilities.js';
import {describeEffects} from '../../domain/arena/description.js';
import {abilitiesIn, BELT_UNITS, diminishes, fits, MAX_BELT_UNITS} from '../../domain/arena/gear.js';
import type {Gear} from '../../domain/arena/shapes.js';
import {HANDLING_THRESHOLD, isUnwieldy, type WeaponName, WEAPONS} from '../../domain/arena/weapons.js';
import {itemAt, opposite} from '../../domain/lists.js';
import {isKept, unplacedOf, weaponsLeft} from '../../domain/seated-arena/building.js';
import {type Tactic, tacticsOf} from '../../domain/seated-arena/fighting.js';
import {COVER, coverOf, PRESS} from '../../domain/seated-arena/moves.js';
import {promptFor} from '../../domain/seated-arena/prompts.js';
import type {SeatedArenaView} from '../../domain/seated-arena/shapes.js';
import {fromTo} from '../../domain/words.js';
import {percent} from '../chance.js';
import {type Line, line, type Span, toned} from '../line.js';
import type {Option} from '../seats.js';

type Advice = Pick<Option, 'facts' | 'note'>;

const ABILITY_USES: Readonly<Record<AbilityName, readonly [brief: string, note: string]>> = {
	strength: ['hit and hurt', 'Your swings land more often, and harder'],
	constitution: ['take less', 'Each point takes 1 off every wound'],
	dexterity: ['dodge', 'More of the swings at you miss'],
	charisma: ['go first', 'First weapon, first strike, better Cover'],
};

/** In the order of the prompt's choices. */
export function arenaOptions(view: SeatedArenaView): Option[] {
	const advice = view.phase === 'decided' ? [] : adviceFor(view);
	return advice.map((each, place) => ({...itemAt(promptFor(view)?.choices ?? [], place), ...each}));
}

function adviceFor(view: SeatedArenaView): Advice[] {
	switch (view.step) {
		case 'place':
			return unplacedOf(view.bout.players[view.turn])
				.map(name => ABILITY_USES[name])
				.map(([brief, note]) => ({facts: [toned('quiet', brief)], note}));
		case 'draft':
			return view.table.map(item => itemAdvice(item, view.bout.players[view.turn].gear));
		case 'arm':
			return weaponsLeft(view).map(weapon => weaponAdvice(weapon, view));
		default:
			return tacticsOf(view).map(tactic => tacticAdvice(tactic, view));
	}
}

export function effectsSpan(item: Gear): Span {
	return toned(diminishes(item) ? 'bad' : 'good', describeEffects(item.effects, SHORT_LABELS).join(' '));
}

function itemAdvice(item: Gear, worn: readonly Gear[]): Advice {
	const kind = toned('quiet', (item.kind === 'potion' ? `${item.rounds} rounds` : item.kind).padEnd('footwear'.length));
	if (fits(item, worn)) return {facts: line`${effectsSpan(item)}${toned('quiet', ' · ')}${kind}`, note: itemNote(item)};
	const limit = item.kind === 'belt' ? 'Your belts leave no room for it' : `You already wear ${item.kind}`;
	return {facts: [toned('quiet', 'will not fit')], note: `${limit}, so it does nothing`};
}

function itemNote(item: Gear): string {
	if (item.kind === 'belt') return `Takes ${BELT_UNITS[item.size]} of your ${MAX_BELT_UNITS} units of belts`;
	if (item.kind !== 'potion') return `Only your first ${item.kind} is worn`;
	return isKept(item) ? 'A potion, to drink in the battle' : 'A potion that is drunk at once';
}

function weaponAdvice(weapon: WeaponName, {bout: {abilities}, turn}: SeatedArenaView): Advice {
	const {damage, swings, needs} = WEAPONS[weapon];
	const mean = meanDamage({attacker: abilities[turn], weapon, swings, defender: abilities[opposite(turn)]});
	const halved = isUnwieldy(weapon, abilities[turn]);
	const need =
		needs && `${halved ? 'halved without' : 'as you have'} ${ABILITY_LABELS[needs]} ${HANDLING_THRESHOLD + 1}`;
	return {
		facts: line`${toned('bad', halved ? 'halved · ' : '')}${toned('quiet', 'deal')} ${toned('good', mean.toFixed(1))}`,
		note: [`Rolls ${fromTo(damage)}`, swings > 1 && 'and swings twice', need].filter(Boolean).join(', '),
	};
}

/** Damage is an average, unless the blows could end the battle: then their chance of that matters more. */
function tacticAdvice(tactic: Tactic, view: SeatedArenaView): Advice {
	const {turn, bout} = view;
	const {deal, take} = exchangeOf(view, tactic);
	const [wins, falls] = [knockoutChance(deal, bout.health[opposite(turn)]), knockoutChance(take, bout.health[turn])];
	const fact = (word: string, tone: 'good' | 'bad', value: string | number): Line =>
		line`${toned('quiet', word)} ${toned(tone, value)}`;
	const mine = wins > 0 ? fact('finish', 'good', percent(wins)) : fact('deal', 'good', Math.round(meanDamage(deal)));
	const theirs = falls > 0 ? fact('fall', 'bad', percent(falls)) : fact('take', 'bad', Math.round(meanDamage(take)));
	return {
		facts: wins === 1 ? mine : [...mine, toned('quiet', ' · '), ...theirs],
		note: tacticNote(tactic, view) ?? `Your usual attack; ${percent(landingChance(deal))} to hit`,
	};
}

function tacticNote({move, potion}: Tactic, {bout, turn}: SeatedArenaView): string | undefined {
	if (potion) return `${effectsSpan(potion).text} for ${potion.rounds} rounds, and you strike`;
	if (move === 'press') return `One more swing, but Con -${PRESS.constitution} for a turn`;
	const cover = coverOf(abilitiesIn(bout.players[turn], bout.round));
	return move === 'cover' ? `Swing at Str -${COVER.strength}, with Dex +${cover} for a turn` : undefined;
}
