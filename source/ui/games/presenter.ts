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
import type {DialogQuestion} from '../parts/dialog.js';
import type {MenuItem, MenuProps} from '../parts/menu.js';
import type {Extent} from '../parts/panel.js';
import type {TextRequest} from '../parts/text-dialog.js';
import type {Part, Row} from '../text/row.js';

/** The game as far as it has been shown. */
export type ShownGame<Name extends GameName> = {
	readonly view: ViewOf<Name>;
	/** The latest to have landed. */
	readonly beat?: BeatOf<Name> | undefined;
	/** Absent while they are being worked out, and for a player who has turned them off. */
	readonly odds?: OddsOf<Name> | undefined;
};

/** `highlighted` is the id of the menu's item, for a game whose panels follow the cursor. */
export type PanelsProps<Name extends GameName> = ShownGame<Name> & Extent & {readonly highlighted?: string | undefined};

export type Controls = {
	/** `run` takes the pacing prompts that follow, and `rush` leaves out their animations too. */
	readonly choose: (id: string, then?: 'run' | 'rush') => void;
	/** Asks something in a dialog, which closes when a choice is made. */
	readonly ask: (question: DialogQuestion) => void;
	readonly showDetails: () => void;
};

export type MenuContext<Name extends GameName> = ShownGame<Name> & {
	readonly prompt: Prompt;
	readonly controls: Controls;
	readonly keys: Keys;
	readonly palette: Palette;
	readonly columns: number;
};

/** A `grim` ending gets no confetti, even for a record. */
export type Verdict = {readonly title: Part; readonly lines: readonly Part[]; readonly grim?: boolean};

export type Tip = {readonly id: string; readonly text: string};

export type ChoiceMenu = Pick<
	MenuProps,
	'aside' | 'items' | 'initial' | 'keyed' | 'spellsOut' | 'runsOn' | 'noteRows'
> & {
	readonly title: string;
	/** The cursor starts afresh when this changes. It is the prompt's id unless it is given. */
	readonly id?: string;
	/** Menus of one series differ only by what was just chosen, so a key that is typed ahead of the next one counts. */
	readonly series?: string;
};

/** What is too long for the panels. `highlighted` is the id of the menu item that was, as the sheet opened. */
export type Sheet<View> = {
	readonly title: string;
	/** It gives way to any action that the player has put on that key. */
	readonly hotkey?: string;
	layOut(view: View, width: number, palette: Palette, highlighted?: string): Row[];
};

export type Illustration = {readonly least: Size; readonly draw: (canvas: Canvas, ambience: Ambience) => void};

/** A line of the set-up, with what is said and shown while it is highlighted. */
export type Field = MenuItem & {readonly about?: readonly Part[]; readonly picture?: Illustration};

export type Form<Name extends GameName> = {
	readonly options: OptionsOf<Name>;
	readonly palette: Palette;
	readonly change: (options: OptionsOf<Name>) => void;
	readonly ask: (question: DialogQuestion) => void;
	readonly edit: (request: TextRequest) => void;
	readonly packFolder: string;
};

/** All that is particular to one game on the full screen. */
export type Presenter<Name extends GameName> = {
	readonly scene: Scene<Games[Name]>;
	readonly colour: Colour;
	/** The game that this one succeeds, which is reached from this one's set-up and not from the title. */
	readonly predecessor?: GameName;
	/** The lines of the set-up screen. */
	fields(form: Form<Name>): Field[];
	/** Beside the title, and over the middle of the stage. */
	heading(shown: ShownGame<Name>): {readonly status: Part; readonly counter?: Part};
	/** The least rows under the stage. */
	rowsNeeded(view: ViewOf<Name>, screen: ScreenSize): number;
	/** How many of the rows under the stage are the panels'. The menu and the log get the rest. */
	panelRows(view: ViewOf<Name>, rows: number, screen: ScreenSize): number;
	/** If the menu has a use for fewer rows than usual. */
	footerRows?(view: ViewOf<Name>): number | undefined;
	readonly Panels: (props: PanelsProps<Name>) => ReactNode;
	/** Whether the panels tell of the highlighted choice, and so must be drawn again as the cursor moves. */
	followsCursor?(view: ViewOf<Name>): boolean;
	offer(context: MenuContext<Name>): ChoiceMenu;
	/** If the menu needs more than its usual width. Given the whole screen, it leaves no log. */
	menuWidth?(view: ViewOf<Name>, columns: number): number | undefined;
	/** Those that suit this moment, the most pressing first. Each is shown once, ever. */
	tips?(view: ViewOf<Name>): Tip[];
	/** For a line of the chart, if that is not the game's own colour. */
	seriesColour?(series: number, palette: Palette): Colour;
	logTitle?(view: ViewOf<Name>): string;
	/** The one that the details key opens, and those with keys of their own. */
	readonly details?: Sheet<ViewOf<Name>>;
	readonly sheets?: readonly Sheet<ViewOf<Name>>[];
	/** The rows that a result needs, if that is less than a chart does. */
	readonly resultRows?: number;
	/** Where the screen after a finished game differs from the usual. `confetti` is for a new record. */
	readonly ending?: Pick<ChoiceMenu, 'title' | 'keyed'> & {readonly confetti: boolean};
	/** How a game, or one battle of a series, has ended; nothing while it goes on. */
	verdict(view: ViewOf<Name>): Verdict | undefined;
};
