import {describeDifficulty, DIFFICULTIES, difficultyOf} from '../../../domain/campaign/content/difficulties.js';
import {describeKnight, KNIGHT_IDS, KNIGHTS} from '../../../domain/campaign/content/knights.js';
import {PERCENT_PER_DIFFICULTY} from '../../../domain/campaign/score.js';
import {itemAfter} from '../../../domain/lists.js';
import {capitalised} from '../../../domain/words.js';
import {drawKnightPortrait, PORTRAIT_SIZE} from '../../../stage/cast/portraits.js';
import {bold, quiet, row} from '../../text/row.js';
import type {Field, Form} from '../presenter.js';

export function campaignFields({options, change}: Form<'campaign'>): Field[] {
	const {knight, difficulty} = options;
	const {name, style} = KNIGHTS[knight];
	const bonus = PERCENT_PER_DIFFICULTY * (difficulty - 1);
	return [
		{
			id: 'knight',
			label: 'Knight',
			aside: bold('strong', name),
			note: quiet(`${KNIGHT_IDS.indexOf(knight) + 1} of ${KNIGHT_IDS.length}; Enter for the next`),
			about: [row(bold('strong', name), `. ${style}.`), `${describeKnight(knight).join('. ')}.`],
			picture: {least: PORTRAIT_SIZE, draw: (canvas, ambience) => drawKnightPortrait(canvas, knight, ambience)},
			pick: () => change({...options, knight: itemAfter(KNIGHT_IDS, knight)}),
		},
		{
			id: 'difficulty',
			label: 'Difficulty',
			aside: row(quiet(`${difficulty} `), bold('strong', difficultyOf(difficulty).name)),
			note: quiet(`${difficulty} of ${DIFFICULTIES.length}; Enter for the next`),
			about: [`${capitalised(describeDifficulty(difficulty))}.`, bonus > 0 && `Your score counts ${bonus}% more.`],
			pick: () => change({...options, difficulty: (difficulty % DIFFICULTIES.length) + 1}),
		},
	];
}
