import type {BeatOf, GameName, ResultOf, ViewOf} from '../domain/catalogue.js';
import type {Prompt} from '../domain/game.js';
import type {Setup} from '../domain/recording.js';
import type {Session} from '../domain/session.js';
import type {Dialogue} from './dialogue.js';

type Opening<Name extends GameName> = {
	/** What the first beat to be told is folded over. */
	readonly view: ViewOf<Name>;
	readonly resumed: boolean;
};

/** How one game is told, and its player asked: in words or in JSON. */
export type GameInterface<Name extends GameName> = {
	open(opening: Opening<Name>): void;
	tell(beats: readonly BeatOf<Name>[]): void;
	/** Throws `InputEnded` if no answer will come. */
	ask(session: Session<Name>, prompt: Prompt, complaint?: string): Promise<string>;
	/** Shows a choice that a bot has made. */
	overhear(prompt: Prompt, id: string): void;
	close(result: ResultOf<Name>): void;
};

/** `showsOdds` is whether they are told unasked. */
export type Mode = <Name extends GameName>(
	setup: Setup<Name>,
	dialogue: Dialogue,
	showsOdds?: boolean,
) => GameInterface<Name>;
