import {MOVES} from '../../../domain/campaign/content/moves.js';
import {warsLost} from '../../../domain/campaign/foes.js';
import {FALL_PERCENT, preview} from '../../../domain/campaign/preview.js';
import type {CampaignView} from '../../../domain/campaign/shapes.js';
import type {Tip} from '../presenter.js';

const HARD_HIT = 6;

type Lesson = Tip & {readonly when: (view: CampaignView) => boolean};

const during =
	(phase: CampaignView['phase'], also: Lesson['when'] = () => true): Lesson['when'] =>
	view =>
		view.phase === phase && also(view);

/** The most pressing first. Each fits one row of the smallest screen. */
export const LESSONS: readonly Lesson[] = [
	{id: 'map', when: during('map'), text: 'Each act is a raid for gold, a camp to spend it, a duel and a war.'},
	{
		id: 'boss',
		when: during('map', ({step}) => step === 'boss'),
		text: 'Three forms, no rest and no fleeing. Your whole run has led here.',
	},
	{
		id: 'lost-war',
		when: during('warOver', view => warsLost(view) > 0),
		text: 'A lost war feeds the Singularity. Lose another, and the run is over.',
	},
	{
		id: 'flee',
		when: during('fight', view => view.step === 'raid' && preview(view, 'strike').ending === 'fallen'),
		text: `Falling costs ${FALL_PERCENT}% of the pouch. Flee saves it, if you survive the hit.`,
	},
	{id: 'intent', when: during('fight'), text: 'Its next move is over its head. The menu shows just what will happen.'},
	{
		id: 'rally',
		when: during('fight', ({fight}) => Boolean(fight?.rally)),
		text: 'Rally works once: your clan strikes, and the boss loses its move.',
	},
	{
		id: 'guard',
		when: during(
			'fight',
			({fight}) => fight !== null && MOVES[fight.intent.move].hurts === true && fight.intent.amount >= HARD_HIT,
		),
		text: 'Guard halves a hit, and stores what it blocks for your next Strike.',
	},
	{
		id: 'stored',
		when: during('fight', ({knight}) => knight.stored > 0),
		text: 'Stored damage waits for your next Strike. A slain foe does not hit back.',
	},
	{
		id: 'doors',
		when: during('doors'),
		text: `Wounds last the whole raid. Fall, and ${FALL_PERCENT}% of the pouch is lost.`,
	},
	{
		id: 'relic-door',
		when: during('doors', ({raid}) => raid?.doors.some(door => door.reward.relic) === true),
		text: 'A relic is yours for the rest of the run, even if you fall later.',
	},
	{
		id: 'camp',
		when: during('camp'),
		text: 'A duel and a war come next. Each offer shows your odds, and Undo is free.',
	},
	{
		id: 'duel',
		when: during('duelReady'),
		text: "Your champion fights alone. The loser's best fighters sit out the war.",
	},
	{
		id: 'tactic',
		when: during('tactic'),
		text: 'One word to your champion: play safe, show off for gold, or pay to win.',
	},
	{
		id: 'war',
		when: during('warReady'),
		text: 'The clans fight until one is gone. Partway through, you give one order.',
	},
];

export function campaignTips(view: CampaignView): Tip[] {
	return LESSONS.filter(({when}) => when(view));
}
