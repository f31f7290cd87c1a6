import {FIGHTER_KINDS} from '../../domain/clans/citizens.js';
import {civiliansOf, healthOf, powerOf} from '../../domain/clans/roster.js';
import type {ClanState} from '../../domain/clans/shapes.js';
import {itemAt} from '../../domain/lists.js';
import {jobsFor, workOf} from '../../domain/seated-clans/jobs.js';
import {FORGED_ATTACK, HEALED_HEALTH, type Job, type Recruit} from '../../domain/seated-clans/numbers.js';
import {affordableFor, promptFor, targetsIn} from '../../domain/seated-clans/prompts.js';
import type {SeatedClanView} from '../../domain/seated-clans/shapes.js';
import {counted} from '../../domain/words.js';
import {line, toned} from '../line.js';
import type {Option} from '../seats.js';

type Advice = Pick<Option, 'facts' | 'note'>;

/** In the order of the prompt's choices. */
export function clanOptions(view: SeatedClanView): Option[] {
	const choices = promptFor(view)?.choices ?? [];
	const advice = adviceFor(view);
	return choices.map((choice, place) => ({...choice, ...itemAt(advice, place)}));
}

function adviceFor(view: SeatedClanView): Advice[] {
	const {clans, turn, prices} = view;
	const clan = itemAt(clans, turn);
	switch (view.step) {
		case 'hire':
			return affordableFor(view, turn).map(kind => ({
				facts: [toned('gold', `${prices[kind]} gold`)],
				note: recruitNote(kind),
			}));
		case 'work':
			return jobsFor(clan).map(job => jobAdvice(clan, job));
		default:
			return targetsIn(view).map(place => targetAdvice(clan, itemAt(clans, place)));
	}
}

function recruitNote(kind: Recruit): string {
	if (kind === 'civilian') return `Each round: ${FORGED_ATTACK} power or ${HEALED_HEALTH} health`;
	const {health, attack, gain} = FIGHTER_KINDS[kind];
	return `${health} health, ${attack} power, +${gain} a fight`;
}

/** What a job gave, or would. */
export function yieldOf(job: Job, amount: number): string {
	return `+${job === 'enlist' ? counted(amount, 'archer') : `${amount} ${job === 'forge' ? 'power' : 'health'}`}`;
}

function jobAdvice(clan: ClanState, job: Job): Advice {
	const {amount, citizens} = workOf(clan, job);
	const after = {...clan, citizens};
	const notes: Record<Job, string> = {
		forge: `Power ${powerOf(after)}, for every fight to come`,
		heal: `Health ${healthOf(after)}. The fallen stay fallen`,
		enlist: `Health ${healthOf(after)}, but no more work`,
	};
	return {facts: [toned('good', yieldOf(job, amount))], note: notes[job]};
}

/** A clan loses half of the enemy's power, on average. */
function targetAdvice(clan: ClanState, target: ClanState): Advice {
	const [deal, take] = [clan, target].map(each => Math.round(powerOf(each) / 2));
	const spoils = civiliansOf(target) > 0 ? ` and ${counted(civiliansOf(target), 'civilian')}` : '';
	return {
		facts: line`${toned('quiet', 'deal')} ${toned('good', deal ?? 0)}${toned('quiet', ' · take')} ${toned('bad', take ?? 0)}`,
		note: `They have ${healthOf(target)} health${spoils}`,
	};
}
