import {KNIGHT_IDS} from '../../../domain/campaign/content/knights.js';
import {itemAfter, itemAt} from '../../../domain/lists.js';
import {entryOf} from '../../../domain/uprising/entries.js';
import {DIFFICULTY_BONUS} from '../../../domain/uprising/story.js';
import {listed} from '../../../domain/words.js';
import {difficultyText, knightCard} from '../../../narration/uprising/entry-text.js';
import {drawKnightPortrait, PORTRAIT_SIZE} from '../../../stage/cast/portraits.js';
import {LADDER_SIZE, ladderOf} from '../../../stage/uprising/ladder.js';
import {bold, quiet, row} from '../../text/row.js';
import type {Field, Form} from '../presenter.js';

export function uprisingFields(form: Form<'uprising'>): Field[] {
	const {options, change} = form;
	const {content, knight, difficulty, packs} = options;
	const knights = Object.keys(content.knights);
	const {name, style} = entryOf(content.knights, knight);
	const [sitter = 'duncan'] = KNIGHT_IDS.filter(id => id === knight);
	const hardest = content.difficulties.length;
	const bonus = `Your score counts ${Math.round(100 * DIFFICULTY_BONUS * (difficulty - 1))}% more.`;
	return [
		{
			id: 'knight',
			label: 'Knight',
			aside: bold('strong', name),
			note: quiet(`${knights.indexOf(knight) + 1} of ${knights.length}; Enter for the next`),
			about: [row(bold('strong', `${style}. `), `${knightCard(content, knight).lines.join('. ')}.`)],
			picture: {least: PORTRAIT_SIZE, draw: (canvas, ambience) => drawKnightPortrait(canvas, sitter, ambience)},
			pick: () => change({...options, knight: itemAfter(knights, knight)}),
		},
		{
			id: 'difficulty',
			label: 'Difficulty',
			aside: row(quiet(`${difficulty} `), bold('strong', itemAt(content.difficulties, difficulty - 1).name)),
			note: quiet(`${difficulty} of ${hardest}; Enter for the next`),
			about: [
				`${difficultyText(content, difficulty)}.`,
				difficulty > 1 && quiet(`${bonus} The easier ones' rules hold too: they are lit above.`),
			],
			picture: {least: LADDER_SIZE, draw: ladderOf(content, difficulty)},
			pick: () => change({...options, difficulty: (difficulty % hardest) + 1}),
		},
		{
			id: 'packs',
			label: 'Packs',
			aside: packs.length > 0 ? bold('strong', `${packs.length} on`) : quiet('None'),
			note: quiet('Add what players have made'),
			about: [
				packs.length > 0 && bold('strong', `${listed(packs)}.`),
				'A pack is a text file of new followers, relics and monsters, and anyone can write one: see docs/packs.md. A run with packs does not rank.',
			],
			pick: () => void import('./pack-dialog.js').then(({askForPacks}) => askForPacks(form)),
		},
	];
}
