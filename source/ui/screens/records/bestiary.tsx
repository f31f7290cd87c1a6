import {type ReactNode, useState} from 'react';
import {describeHabit, FOE_IDS, type FoeId, FOES, MINION_IDS, MINIONS} from '../../../domain/campaign/content/foes.js';
import {itemAt} from '../../../domain/lists.js';
import {movesInWords} from '../../../narration/campaign/phrases.js';
import {drawMinionPortrait, PORTRAIT_SIZE} from '../../../stage/cast/portraits.js';
import {PAINTS} from '../../../stage/kit/palette.js';
import type {Illustration} from '../../games/presenter.js';
import {List} from '../../parts/list.js';
import {FRAME} from '../../parts/panel.js';
import {Stage} from '../../parts/stage.js';
import {useNavigation} from '../../shell/navigation.js';
import {bold, padded, type Part, quiet, type Row, row, spread} from '../../text/row.js';
import {Album} from './album.js';
import type {TabProps} from './tab.js';

/** On a screen this large, once most foes are met, the list is a table that tells everything, under the portrait. */
const TABLE = {width: 140, height: 45, rows: FOE_IDS.length + FRAME.rows, name: 28, habit: 48};

export function Bestiary(props: TabProps): ReactNode {
	const {width, height, place, onMove} = props;
	const {store} = useNavigation();
	const [met] = useState(() => store.bestiary());
	const kind = itemAt(FOE_IDS, place);
	const known = met.includes(kind);
	const list = {title: `Met ${met.length} of ${FOE_IDS.length}`, items: FOE_IDS, place, onMove};
	const nameRow = (foe: FoeId, room: number): Row =>
		spread(met.includes(foe) ? FOES[foe].name : quiet('?'), quiet(haunt(foe)), room);
	const factsOf = (foe: FoeId): Part[] =>
		met.includes(foe)
			? [`${describeHabit(foe)}.`, row(quiet('Its moves, over and over: '), movesInWords(foe))]
			: [quiet('Not met yet.'), foe === kind && quiet('The campaign fills these pages.')];
	const picture: Illustration = {
		least: PORTRAIT_SIZE,
		draw: (canvas, ambience) => drawMinionPortrait(canvas, kind, ambience, {known}),
	};

	if (width >= TABLE.width && height >= TABLE.height && 2 * met.length > FOE_IDS.length) {
		const tableRow = (foe: FoeId): Row => {
			const [habit, moves] = factsOf(foe);
			return row(nameRow(foe, TABLE.name), '   ', padded(habit, TABLE.habit), moves);
		};
		return (
			<>
				<Stage width={width} height={height - TABLE.rows} least={() => picture.least} draw={picture.draw} />
				<List {...list} rowOf={tableRow} width={width} height={TABLE.rows} />
			</>
		);
	}
	return (
		<Album
			{...props}
			{...list}
			rowOf={nameRow}
			picture={picture}
			name={known && bold(PAINTS.P, FOES[kind].name)}
			facts={factsOf(kind)}
		/>
	);
}

function haunt(kind: FoeId): string {
	const minion = MINION_IDS.find(id => id === kind);
	return minion ? `act ${MINIONS[minion].act}` : 'boss';
}
