import type {TurningPoint} from '../analysis/chart.js';
import type {OddsOf} from '../analysis/odds.js';
import type {BeatOf, GameName, ResultOf, ViewOf} from '../domain/catalogue.js';
import type {Line} from './line.js';

/** The parts of the sentence on a turning point: `round 4, when Bo missed` and `Ada's chance`. */
export type TurningPointWords = {readonly moment: string; readonly chance: string};

/** A question about to be asked in line mode. */
export type PromptContext<Name extends GameName> = {
	readonly view: ViewOf<Name>;
	/** Works out odds, which takes time. Absent for a player who has turned them off. */
	readonly forecast: ((view: ViewOf<Name>) => OddsOf<Name>) | undefined;
	/** Whether the last question was of the same kind, so that less need be said. */
	readonly again: boolean;
};

/** All the words of one game. */
export type Narrator<Name extends GameName> = {
	/** Stands beside the title in a menu. */
	readonly tagline: string;
	/** A few lines for the set-up screen. */
	readonly story: readonly string[];
	/** Short paragraphs, not yet wrapped. */
	readonly rules: readonly string[];
	/** The place of the first of them that bears on this moment, if that is not always the first. */
	ruleAtHand?(view: ViewOf<Name>): number;
	/** What the full screen's log says of a beat; often one line, sometimes none. */
	log(beat: BeatOf<Name>): Line[];
	/** What line mode prints for a beat. */
	transcript(beat: BeatOf<Name>): string[];
	/** What the panels show, for someone who cannot see them. */
	status(view: ViewOf<Name>): string[];
	/** Each choice with what it would do. Without this, line mode lists the labels. */
	briefing?(occasion: PromptContext<Name>): string[];
	/** What a newcomer needs to know, the first time that a prompt of this id is asked. */
	tip?(promptId: string, view: ViewOf<Name>): string | undefined;
	/** Why an answer that names something real is not one of the choices now. */
	refusal?(answer: string, view: ViewOf<Name>): string | undefined;
	/** The odds of a view, as sentences. A game that shows no odds has neither this nor `turn`. */
	odds?(odds: OddsOf<Name>, view: ViewOf<Name>): string[];
	turn?(turningPoint: TurningPoint, beat: BeatOf<Name>): TurningPointWords;
	/** The end of a transcript, whether or not the game was finished. */
	closing(result: ResultOf<Name>): string[];
	/** One short line, for the history and for leaving the full screen. */
	summary(result: ResultOf<Name>): string;
};

export type OddsNarrator<Name extends GameName> = Narrator<Name> & Required<Pick<Narrator<Name>, 'odds' | 'turn'>>;
