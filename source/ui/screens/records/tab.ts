import type {Summary} from '../../../storage/shapes.js';
import type {Extent} from '../../parts/panel.js';

export type TabProps = Extent & {
	readonly place: number;
	readonly onMove: (place: number) => void;
	readonly onPick: (past: Summary) => void;
};
