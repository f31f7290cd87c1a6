import {expect, test} from '@jest/globals';
import {botFor} from '../../source/analysis/player-bot.js';
import {GAME_NAMES, isSeated, RULES} from '../../source/domain/catalogue.js';
import {Session} from '../../source/domain/session.js';
import {arenaScene} from '../../source/stage/arena/scene.js';
import {campaignScene} from '../../source/stage/campaign/scene.js';
import {clanScene} from '../../source/stage/clans/scene.js';
import {knightScene} from '../../source/stage/knight/scene.js';
import {seatedArenaScene} from '../../source/stage/seated-arena/scene.js';
import {seatedClanScene} from '../../source/stage/seated-clans/scene.js';
import {uprisingScene} from '../../source/stage/uprising/scene.js';
import {fingerprint, frameOf} from '../support/frames.js';

const SCENES = {
	campaign: campaignScene,
	clans: clanScene,
	arena: arenaScene,
	knight: knightScene,
	uprising: uprisingScene,
	seatedclans: seatedClanScene,
	seatedarena: seatedArenaScene,
};
const CHOICES = 16;
/** The Uprising's next beat starts while a blow still flashes, and so shows that same flash for about this long. */
const AFTERGLOW = 100;

/** When, at normal speed and with every answer given at once, a blow does anything that reduced motion leaves out. */
function jolts(game, seed: string) {
	const session = Session.begin({game, seed, options: RULES[game].defaults});
	const bot = botFor(session, 'best');
	for (let left = isSeated(game) ? 3 * CHOICES : CHOICES; left > 0 && session.prompt(); left--)
		session.choose(bot(session.prompt()));
	let clock = 0;
	let lastBlow = -Infinity;
	return session.beats.flatMap(beat => {
		const {impact, duration} = SCENES[game].timing(beat, session.beats);
		const at = clock + impact;
		clock += duration;
		if (duration === 0) return [];
		const [wild, calm] = [false, true].map(calm =>
			fingerprint(frameOf(SCENES[game], session.beats, beat, {elapsed: impact + 10, calm})),
		);
		if (wild === calm) return [];
		if (game === 'uprising' && beat.event.type === 'hit') lastBlow = at;
		else if (at - lastBlow < AFTERGLOW) return [];
		return [at];
	});
}

test.each(GAME_NAMES)('%s never flashes or shakes more than three times a second', game => {
	const times = jolts(game, 'b');
	expect(times.length).toBeGreaterThan(0);
	expect(times.filter((time, place) => time - times[place - 3] < 1000)).toEqual([]);
});
