import type {BeatOf} from '../../domain/catalogue.js';
import {seatedClans} from '../../domain/seated-clans/game.js';
import {standingIn} from '../../domain/seated-clans/prompts.js';
import type {SeatedClanTypes, SeatedClanView} from '../../domain/seated-clans/shapes.js';
import type {Course} from '../chart.js';
import type {ClanOdds} from '../clans/odds.js';
import type {Computation} from '../computation.js';
import {sampleChances, sampleCourse, type Trials} from '../trials.js';
import {bestInWar} from './bot.js';

export const WAR_TRIALS: Trials<SeatedClanTypes> = {
	rules: seatedClans,
	best: bestInWar,
	winnerIn(view) {
		const [winner = null, rival] = standingIn(view);
		return rival === undefined ? winner : undefined;
	},
};

/** The full count gives a margin of error of six points. */
export const TRIAL_WARS = {full: 300, quick: 60, course: 1500};
/** With more, the trials would take longer than a turn. */
export const MOST_CLANS_FORECAST = 4;

function isForecast(view: SeatedClanView): boolean {
	return view.round > 0 && standingIn(view).length <= MOST_CLANS_FORECAST;
}

/** They have no samples during the muster, or while too many clans stand. */
export function* seatedClanOdds(view: SeatedClanView, samples = TRIAL_WARS.full): Computation<ClanOdds> {
	const standing = standingIn(view);
	const sampled = standing.length > 1;
	if (sampled && !isForecast(view)) {
		const even = 1 / (standing.length + 1);
		return {
			win: view.clans.map((_, place) => (standing.includes(place) ? even : 0)),
			noSurvivor: even,
			sampled,
			samples: 0,
		};
	}
	const {win, nobody} = yield* sampleChances(WAR_TRIALS, view, samples);
	return {
		win: win.map((chance, place) => (standing.includes(place) ? chance : 0)),
		noSurvivor: nobody,
		sampled,
		samples: sampled ? samples : 0,
	};
}

/** At the end of the muster, and after every attack. */
export function seatedClanCourse(beats: readonly BeatOf<'seatedclans'>[]): Computation<Course> {
	const charted = beats.filter(
		({event, before, after}) => (event.type === 'attack' || before.round === 0) && isForecast(after),
	);
	const names = charted[0] ? [...charted[0].after.clans.map(({name}) => name), 'No survivor'] : [];
	return sampleCourse(WAR_TRIALS, names, charted, Math.ceil(TRIAL_WARS.course / Math.max(10, charted.length)));
}
