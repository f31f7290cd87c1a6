import {extended} from '../../../domain/extended.js';
import {sumOf} from '../../../domain/lists.js';
import {questionOf} from '../../../domain/uprising/choices.js';
import {foeOf} from '../../../domain/uprising/entries.js';
import {latestFormOf} from '../../../domain/uprising/forms.js';
import {isKnightsFight, legOf} from '../../../domain/uprising/queries.js';
import type {UprisingView} from '../../../domain/uprising/shapes.js';
import {resultOf} from '../../../domain/uprising/story.js';
import {capitalised, counted, formatNumber} from '../../../domain/words.js';
import {CANDLE_GIFT} from '../../../narration/uprising/entry-text.js';
import {PAINTS} from '../../../stage/kit/palette.js';
import {uprisingScene} from '../../../stage/uprising/scene.js';
import {bold, joined, type Part, quiet, row, tint} from '../../text/row.js';
import type {ChoiceMenu, MenuContext, Presenter, Verdict} from '../presenter.js';
import {doorMenu} from './door-menu.js';
import {uprisingFields} from './fields.js';
import {menuWidth, panelRows, rowsNeeded} from './layout.js';
import {footerRows, RESULT_ROWS} from './needs.js';
import {UprisingPanels} from './panels.js';
import {readable} from './parts.js';
import {campMenu, eventMenu, followerMenu, offerMenu, onwardMenu, ovenMenu} from './road-menus.js';
import {CLAN_SHEET, MAP_SHEET, READ_SHEET} from './sheets.js';
import {uprisingTips} from './tips.js';
import {turnMenu} from './turn-menu.js';

const CANDLES = {title: 'Candles', lines: ['Each defeat puts one out. With the last, the run is over', CANDLE_GIFT]};

export const uprisingPresenter: Presenter<'uprising'> = {
	scene: uprisingScene,
	colour: PAINTS.O,
	predecessor: 'campaign',
	fields: uprisingFields,
	heading: ({view}) => ({status: whereabouts(view), counter: holdings(view)}),
	rowsNeeded,
	panelRows,
	footerRows,
	resultRows: RESULT_ROWS,
	menuWidth,
	Panels: UprisingPanels,
	followsCursor: ({run, fight}) => run.phase === 'camp' || fight?.kind === 'war',
	offer: context => extended(menuOf(context), {spellsOut: true}),
	// It is played by digits, and one too many must not sweep its story away. Its victory has fireworks of its own.
	ending: {title: 'What next?', keyed: true, confetti: false},
	tips: uprisingTips,
	details: READ_SHEET,
	sheets: [CLAN_SHEET, MAP_SHEET],
	verdict,
};

function whereabouts({run, fight}: UprisingView): Part {
	const door = `Door ${run.path.length + Number(run.phase === 'doors')} of ${legOf(run).doors.length}`;
	const place = run.stage === 'raid' ? door : run.stage === 'lastCamp' ? 'Last camp' : capitalised(run.stage);
	const turn = fight && fight.turn > 0 && `${isKnightsFight(fight) ? 'Turn' : 'Round'} ${fight.turn}`;
	return joined([`Act ${run.act}`, place, turn ?? undefined]);
}

function holdings({run: {candles, gold}}: UprisingView): Part {
	return joined([
		readable(tint(candles > 1 ? PAINTS.M : 'bad', counted(candles, 'candle')), () => CANDLES),
		bold('gold', `● ${formatNumber(gold)} gold`),
	]);
}

function menuOf(context: MenuContext<'uprising'>): ChoiceMenu {
	const {run, fight} = context.view;
	const answers = questionOf(context.view)?.choices ?? [];
	const [pick] = run.picks;
	if (run.phase === 'fight' && fight) return turnMenu(context, fight);
	if (run.phase === 'pick' && pick) {
		return pick.kind === 'offers' ? offerMenu(context, pick.offers) : followerMenu(context, answers, pick);
	}
	if (run.phase === 'doors') return doorMenu(context, answers);
	if (run.phase === 'oven') return ovenMenu(context);
	if (run.phase === 'event') return eventMenu(context);
	return run.phase === 'camp' ? campMenu(context) : onwardMenu(context);
}

function verdict(view: UprisingView): Verdict | undefined {
	const {finished, won, score, wins, stage, knightName} = resultOf(view);
	if (!finished) return undefined;
	const defeat = stage === 'boss' ? `${knightName} has fallen` : 'The last candle is out';
	const fights = counted(sumOf(Object.values(wins), Number), 'fight');
	return {
		title: won
			? bold('gold', `Victory! ${foeOf(view.content, latestFormOf(view)).name} crumbles`)
			: bold('bad', defeat),
		grim: !won,
		lines: [row('Score ', bold('gold', formatNumber(score)), quiet(` · won ${fights}`))],
	};
}
