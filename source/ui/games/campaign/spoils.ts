import {RELICS} from '../../../domain/campaign/content/relics.js';
import type {RaidRecord, Reward} from '../../../domain/campaign/shapes.js';
import {counted} from '../../../narration/words.js';
import {PAINTS} from '../../../stage/kit/palette.js';
import {bold, type Piece, type Row, row, tint} from '../../text/row.js';

const ENDINGS: Readonly<Record<RaidRecord['ending'], string>> = {
	home: 'You turned home after',
	fled: 'You fled from the last of',
	fallen: 'You were carried home after',
	cleared: 'You cleared the road in',
};

export function rewardPart({gold, relic}: Reward): Piece {
	return relic ? bold(PAINTS.C, `★${RELICS[relic].name}`) : tint('gold', `${gold} gold`);
}

export function haulInWords({ending, depth, gold}: RaidRecord): Row {
	return row(`${ENDINGS[ending]} ${counted(depth, 'fight')}, with `, bold('gold', `${gold} gold`), ' to spend.');
}
