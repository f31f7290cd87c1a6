import type {Answer} from '../../../domain/uprising/choices.js';
import {isSamePlay, type Play} from '../../../domain/uprising/fight/turn.js';
import type {UprisingView} from '../../../domain/uprising/shapes.js';
import {listed, listedWithVerb} from '../../../domain/words.js';
import type {MenuItem} from '../../parts/menu.js';
import type {MenuContext} from '../presenter.js';
import {cheaperAct, wayOutInstead} from './peril.js';

type Warning = {readonly title: string; readonly text: string; readonly stay: string};
/** With the label of the row that goes ahead all the same. */
type Peril = Omit<Warning, 'stay'> & {readonly label: string};
type LabelOf = (play: Play) => string;

/** For a choice that cannot be taken back: it asks first, and Enter alone declines. */
export function confirmed(
	{controls, keys}: MenuContext<'uprising'>,
	{label, pick}: Pick<MenuItem, 'label' | 'pick'>,
	{title, text, stay}: Warning,
): () => void {
	const items = [
		{id: 'no', label: stay, hotkey: keys.no, pick: () => undefined},
		{id: 'yes', label, hotkey: keys.yes, pick},
	];
	return () => controls.ask({title, text: [text], items, low: true, keyed: true});
}

/** Asks first, if the play loses a fight or a follower that need not be lost this turn. A flight always asks. */
export function withCare(
	context: MenuContext<'uprising'>,
	{id, pick}: Pick<MenuItem, 'id' | 'pick'>,
	answers: readonly Answer[],
): () => void {
	const means = answers.find(answer => answer.id === id)?.means;
	if (means?.kind !== 'play' || means.play.kind === 'flee') return pick;
	const labelOf: LabelOf = play =>
		answers.find(answer => answer.means.kind === 'play' && isSamePlay(answer.means.play, play))?.label ?? '';
	return () => {
		const peril = fallBy(context.view, means.play, labelOf) ?? lossBy(context.view, means.play, labelOf);
		if (peril) confirmed(context, {label: peril.label, pick}, {...peril, stay: 'Think again'})();
		else pick();
	};
}

function fallBy(view: UprisingView, play: Play, labelOf: LabelOf): Peril | undefined {
	const way = wayOutInstead(view, play);
	if (!way) return undefined;
	// A combination is the player's to find.
	const isPlain = way.filter(({kind}) => kind === 'call' || kind === 'drink').length <= 1;
	const hint = isPlain
		? `This way you do not: ${way.map(labelOf).join(', then ')}`
		: 'Some combination lives through this turn';
	return {
		title: 'You would fall',
		text: `${play.kind === 'call' ? 'Whatever follows this call' : 'If you do'}, you fall. ${hint}.`,
		label: `${labelOf(play)}, and fall`,
	};
}

function lossBy(view: UprisingView, play: Play, labelOf: LabelOf): Peril | undefined {
	const cheaper = cheaperAct(view, play);
	if (!cheaper) return undefined;
	const {act, lost, lostInstead} = cheaper;
	const instead = lostInstead.length > 0 ? `only ${listed(lostInstead)}` : 'nobody';
	return {
		title: `You would lose ${listed(lost)}`,
		text: `If you do, and win, ${listedWithVerb(lost)} lost for good. ${labelOf(act)} loses ${instead} for good.`,
		label: `${labelOf(play)}, and lose ${listed(lost)}`,
	};
}
