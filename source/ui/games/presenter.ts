import type {ReactNode} from 'react';
import type {OddsOf} from '../../analysis/odds.js';
import type {BeatOf, GameName, Games, OptionsOf, ViewOf} from '../../domain/catalogue.js';
import type {Prompt} from '../../domain/game.js';
import type {Canvas} from '../../stage/kit/canvas.js';
import type {Palette} from '../../stage/kit/palette.js';
import type {Ambience, Scene, Size} from '../../stage/kit/scene.js';
import type {Keys} from '../../storage/settings.js';
import type {ScreenSize} from '../../terminal/layer.js';
import type {Colour} from '../../terminal/picture.js';
import type {Question} from '../parts/dialog.js';
import type {MenuItem} from '../parts/menu.js';
import type {Extent} from '../parts/panel.js';
import type {TextRequest} from '../parts/text-dialog.js';
import type {Part, Row} from '../text/row.js';

/** The game as far as it has been shown. */
export type Sight<Name extends GameName> = {
	readonly view: ViewOf<Name>;
	/** The latest to have landed. */
	readonly beat?: BeatOf<Name> | undefined;
	/** Absent while they are being worked out, and for a player who has turned them off. */
	readonly odds?: OddsOf<Name> | undefined;
};

export type Controls = {
	/** `run` takes the pacing prompts that follow, and `rush` leaves out their animations too. */
	readonly choose: (id: string, then?: 'run' | 'rush') => void;
	/** Asks something in a dialog, which closes when a choice is made. */
	readonly ask: (question: Question) => void;
	readonly showDetails: () => void;
};

export type Asking<Name extends GameName> = Sight<Name> & {
	readonly prompt: Prompt;
	readonly controls: Controls;
	readonly keys: Keys;
	readonly palette: Palette;
};

/** A `grim` ending gets no confetti, even for a record. */
export type Verdict = {readonly title: Part; readonly lines: readonly Part[]; readonly grim?: boolean};

export type Tip = {readonly id: string; readonly text: string};

export type ChoiceMenu = {readonly title: string; readonly aside?: Part; readonly items: readonly MenuItem[]};

export type Illustration = {readonly least: Size; readonly draw: (canvas: Canvas, ambience: Ambience) => void};

/** A line of the set-up, with what is said and shown while it is highlighted. */
export type Field = MenuItem & {readonly about?: readonly Part[]; readonly picture?: Illustration};

export type Form<Name extends GameName> = {
	readonly options: OptionsOf<Name>;
	readonly palette: Palette;
	readonly change: (options: OptionsOf<Name>) => void;
	readonly ask: (question: Question) => void;
	readonly edit: (request: TextRequest) => void;
};

/** All that is particular to one game on the full screen. */
export type Presenter<Name extends GameName> = {
	readonly scene: Scene<Games[Name]>;
	readonly colour: Colour;
	/** The lines of the set-up screen. */
	fields(form: Form<Name>): Field[];
	/** Beside the title, and over the middle of the stage. */
	heading(sight: Sight<Name>): {readonly status: Part; readonly counter?: Part};
	/** The least rows under the stage. */
	rowsNeeded(view: ViewOf<Name>, screen: ScreenSize): number;
	/** How many of the rows under the stage are the panels'. The menu and the log get the rest. */
	panelRows(view: ViewOf<Name>, rows: number, screen: ScreenSize): number;
	readonly Panels: (props: Sight<Name> & Extent) => ReactNode;
	offer(asking: Asking<Name>): ChoiceMenu;
	/** If the menu needs more than its usual width. Given the whole screen, it leaves no log. */
	menuWidth?(view: ViewOf<Name>, columns: number): number | undefined;
	/** Those that suit this moment, the most pressing first. Each is shown once, ever. */
	tips?(view: ViewOf<Name>): Tip[];
	/** For a line of the chart, if that is not the game's own colour. */
	seriesColour?(series: number, palette: Palette): Colour;
	logTitle?(view: ViewOf<Name>): string;
	/** What is too long for the panels. */
	readonly details?: {readonly title: string; layOut(view: ViewOf<Name>, width: number, palette: Palette): Row[]};
	/** How a game, or one battle of a series, has ended; nothing while it goes on. */
	verdict(view: ViewOf<Name>): Verdict | undefined;
};
