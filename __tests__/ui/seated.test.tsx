import {expect, test} from '@jest/globals';
import {computerChoice} from '../../source/analysis/player-bot.js';
import {ARENA_TIPS} from '../../source/narration/seated-arena/narrator.js';
import {WAR_TIPS} from '../../source/narration/seated-clans/narrator.js';
import {PRESENTERS} from '../../source/ui/games/presenters.js';
import {Director} from '../../source/ui/play/director.js';
import {faultyMoments} from '../support/frames.js';
import {atEnd, atStep, seatedAt} from '../support/seated.js';
import {screenOf} from './screens.js';

const STEPS = [
	...['place', 'draft', 'arm', 'fight'].map(step => ['seatedarena', step]),
	...['hire', 'work', 'attack'].map(step => ['seatedclans', step]),
];

test.each(STEPS)('%s shows whose turn it is to %s, and every choice, at 80 by 24', (game, step) => {
	const session = seatedAt(game, atStep(step), {bot: 'random'});
	const {text, choices} = session.prompt();
	const screen = screenOf(session, {odds: false});
	const [name] = text.split(',');
	for (const words of [
		`Turn: ${name}`,
		`╭─ ${name}, `,
		...choices.slice(0, step === 'fight' ? 4 : 8).map(({label}) => label),
	]) {
		expect(screen).toContain(words);
	}
});

test('ten seated clans all have their row at 80 by 24', () => {
	const clans = Array.from('ABCDEFGHIJ', letter => letter.repeat(3));
	const session = seatedAt('seatedclans', atStep('attack'), {clans, seats: clans.map(() => 'person'), bot: 'random'});
	const screen = screenOf(session, {odds: false});
	expect(clans.filter(name => !new RegExp(`${name} .*power`).test(screen))).toEqual([]);
	expect(screen.split('\n')).toHaveLength(24);
});

test('every tip fits one row', () => {
	const tips = [ARENA_TIPS, WAR_TIPS].flatMap(each => Object.values(each));
	expect(tips.filter(text => `Tip: ${text}`.length > 78)).toEqual([]);
});

test.each(['seatedarena', 'seatedclans'])('the computers of %s take their turns without a pause', game => {
	const session = seatedAt(game);
	const scene = {timing: () => ({duration: 0, impact: 0})};
	const director = new Director(session, {scene, computer: prompt => computerChoice(session, prompt)});
	const asked = [];
	while (asked.length < 6) {
		// No time passes, so nothing can be waiting for any.
		for (let frames = 0; frames < 50; frames++) director.advance(0, 1);
		const {prompt} = director.snapshot().asked;
		asked.push(prompt.seat);
		director.choose(prompt.choices[0].id);
	}
	expect(asked).toEqual([0, 0, 0, 0, 0, 0]);
});

test.each(['seatedarena', 'seatedclans'])('every moment of %s is painted whole, and the same each time', game => {
	const {beats} = seatedAt(game, atEnd);
	for (const size of [
		[80, 10],
		[160, 26],
	])
		expect(faultyMoments(PRESENTERS[game].scene, beats, size)).toEqual([]);
});

test.each([3, 8])('the odds of %i seated clans include that nobody survives, at 80 by 24', count => {
	const clans = Array.from('ABCDEFGH'.slice(0, count), letter => letter.repeat(3));
	const hasOdds = view => view.step === 'attack' && view.clans.filter(clan => !clan.wipedOut).length <= 4;
	const session = seatedAt('seatedclans', hasOdds, {clans, seats: clans.map(() => 'person'), bot: 'random'});
	const shares = [...screenOf(session).matchAll(/(?:wins|nobody survives) [<>]?(\d+)%/g)];
	expect(shares).toHaveLength(session.view().clans.filter(clan => !clan.wipedOut).length + 1);
});

test('a player under cover is shown what it adds', () => {
	const session = seatedAt('seatedarena', atStep('fight'));
	const {bout, turn} = session.view();
	session.choose('cover');
	const gain = session.view().bout.abilities[turn].dexterity - bout.abilities[turn].dexterity;
	expect(screenOf(session, {odds: false})).toContain(`cover: Dex +${gain} `);
});

test('the heading has the whole seed, or none of it', () => {
	const headingOf = seed => screenOf(seatedAt('seatedclans', undefined, {seed}), {corner: 'not saved'}).split('\n')[0];
	expect(headingOf('rye')).toMatch(/not saved · seed rye$/);
	expect(headingOf('bramble-custard-sparrow')).toMatch(/ not saved$/);
});
