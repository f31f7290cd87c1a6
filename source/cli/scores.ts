import {formsOf, type GameName, isSeated, MAIN_GAMES} from '../domain/catalogue.js';
import {type GameScores, scoresInWords} from '../narration/scores.js';
import {keepsScores, Store, type Summary} from '../storage/store.js';
import type {Request} from './request.js';
import type {Context} from './runtime.js';

export function showScores({game, json}: Request<'scores'>, {runtime, dialogue: {out, aside}}: Context): void {
	const store = new Store(runtime.env);
	const all = (game ? [game] : MAIN_GAMES)
		.flatMap(formsOf)
		.map(name => scoresOf(name, store))
		.filter(scores => scores.game === game || !isSeated(scores.game) || scores.history.length > 0);
	aside.lines(store.takeNotices());
	if (json) out.json({games: Object.fromEntries(all.map(scores => [scores.game, published(scores)]))});
	else out.lines(all.flatMap(scores => ['', ...scoresInWords(scores)]).slice(1));
}

function scoresOf(game: GameName, store: Store): GameScores {
	const hallOfFame = keepsScores(game) ? store.hallOfFame(game) : undefined;
	const met = game === 'campaign' ? store.bestiary() : undefined;
	return {game, totals: store.totals(game), hallOfFame, history: store.history(game), met};
}

/** These fields are a promise, so they are picked by name, whatever else is stored. */
function published({totals, hallOfFame = [], history, met}: GameScores): object {
	const entry = ({id, time, seed, origin, options, result}: Summary): object => ({
		id,
		time,
		seed,
		origin,
		options,
		result,
	});
	return {
		totals: Object.fromEntries(totals.map(({id, value}) => [id, value])),
		hallOfFame: hallOfFame.map(ranked => ({place: ranked.place, score: ranked.score, ...entry(ranked)})),
		history: history.map(entry),
		bestiary: met,
	};
}
