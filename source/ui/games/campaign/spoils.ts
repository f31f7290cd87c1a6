import {RELICS} from '../../../domain/campaign/content/relics.js';
import {RIVAL_CLANS} from '../../../domain/campaign/content/rivals.js';
import type {RaidRecord, Reward, Rival} from '../../../domain/campaign/shapes.js';
import {counted} from '../../../domain/words.js';
import {PAINTS} from '../../../stage/kit/palette.js';
import {bold, type Part, type Piece, quiet, row, tint} from '../../text/row.js';

const ENDINGS: Readonly<Record<RaidRecord['ending'], string>> = {
	home: 'You turned home after',
	fled: 'You fled after',
	fallen: 'You were carried home after',
	cleared: 'You cleared the road in',
};

export function rewardPart({gold, relic}: Reward): Piece {
	return relic ? bold(PAINTS.C, `★${RELICS[relic].name}`) : tint('gold', `${gold} gold`);
}

export function aheadInWords({player, clan}: Rival): Part {
	return quiet(`Next come a duel with ${player.name} and a war with the ${RIVAL_CLANS[clan].name}.`);
}

export function haulInWords({ending, depth, gold}: RaidRecord): Part[] {
	return [
		`${ENDINGS[ending]} ${counted(depth, 'fight')}.`,
		row('You bring ', bold('gold', `${gold} gold`), ' to camp.'),
	];
}
