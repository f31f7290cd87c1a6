import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {describeHabit, FOE_IDS, type FoeId, FOES, MINION_IDS, MINIONS} from '../../../domain/campaign/content/foes.js';
import {MOVES} from '../../../domain/campaign/content/moves.js';
import {itemAt} from '../../../domain/lists.js';
import {PAINTS} from '../../../stage/kit/palette.js';
import {drawMinionPortrait, PORTRAIT_SIZE} from '../../../stage/raid/portraits.js';
import {List} from '../../parts/list.js';
import {inside, Panel} from '../../parts/panel.js';
import {Stage} from '../../parts/stage.js';
import {useNavigation} from '../../shell/navigation.js';
import {bold, quiet, type Row, row, spread} from '../../text/row.js';
import {paragraphs} from '../../text/wrap.js';
import type {TabProps} from './tabs.js';

const LIST_WIDTH = 32;
const NOTE_ROWS = 7;

export function Bestiary({width, height, place, onMove}: TabProps): ReactNode {
	const {store} = useNavigation();
	const [met] = useState(() => store.bestiary());
	const kind = itemAt(FOE_IDS, place);
	const known = met.includes(kind);
	const rowOf = (foe: FoeId, room: number): Row =>
		spread(met.includes(foe) ? FOES[foe].name : quiet('?'), quiet(haunt(foe)), room);
	const note = {width: width - LIST_WIDTH, height: NOTE_ROWS};
	const moves = FOES[kind].moves.map(move => MOVES[move].label.toLowerCase()).join(', ');
	const facts = known
		? [`${describeHabit(kind)}.`, row(quiet('Its moves, over and over: '), moves)]
		: [quiet('You have not met this one yet. The campaign fills these pages.')];
	return (
		<Box>
			<List
				title={`Met ${met.length} of ${FOE_IDS.length}`}
				items={FOE_IDS}
				place={place}
				rowOf={rowOf}
				onMove={onMove}
				width={LIST_WIDTH}
				height={height}
			/>
			<Box flexDirection="column">
				<Stage
					width={note.width}
					height={height - NOTE_ROWS}
					least={() => PORTRAIT_SIZE}
					draw={(canvas, ambience) => drawMinionPortrait(canvas, kind, ambience, {known})}
				/>
				<Panel
					{...note}
					title={known && bold(PAINTS.P, FOES[kind].name)}
					rows={paragraphs(facts, inside(note).width)}
				/>
			</Box>
		</Box>
	);
}

function haunt(kind: FoeId): string {
	const minion = MINION_IDS.find(id => id === kind);
	return minion ? `act ${MINIONS[minion].act}` : 'boss';
}
