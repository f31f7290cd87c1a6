import {describe, expect, test} from '@jest/globals';
import {botFor} from '../../source/analysis/player-bot.js';
import {GAME_NAMES, type GameName} from '../../source/domain/catalogue.js';
import {Session} from '../../source/domain/session.js';
import {textOf} from '../../source/storage/format.js';
import {begin, forge, leaveSave, newHome, playOn} from './support.js';

function problemWith(session: Session, change: (recording) => unknown) {
	const home = newHome();
	const recording = JSON.parse(JSON.stringify(session.recording()));
	change(recording);
	home.write('game.json', textOf('replay', {result: session.result(), recording}));
	const replay = home.open().replayAt(home.path('game.json'));
	return replay.ok ? undefined : replay.problem;
}

const adding =
	(event: object, times = 1) =>
	recording =>
		(recording.events[0] = recording.events[0].concat(Array(times).fill(event)));
const NOBODY = {health: [], attack: []};
const ATTACK = {type: 'attack', number: 1, attacker: 0, defender: 1, after: [NOBODY, NOBODY]};
const EFFECTS = {strength: 0, constitution: 0, dexterity: 0, charisma: 0};
const SWING = {
	type: 'swing',
	round: 1,
	attacker: 0,
	nth: 1,
	strikingPower: 9,
	avoidance: 1,
	hit: true,
	weaponRoll: 1,
	health: 0,
};
const GEAR = {
	type: 'gear',
	player: 0,
	item: {kind: 'headgear', name: 'Hat', effects: EFFECTS},
	worn: true,
	abilities: EFFECTS,
};

test.each(GAME_NAMES)('no real game of %s is taken for a forgery', game => {
	for (const seed of 'abc') expect(problemWith(playOn(begin(game, seed)), () => {})).toBeUndefined();
});

test('the longest kind of war is well within the limit', () => {
	const clans = Array.from({length: 10}, (_, place) => ({name: `Clan ${place}`, citizens: 'B'.repeat(20)}));
	const war = playOn(Session.begin({game: 'clans', seed: 'fig', options: {clans}}));
	expect(problemWith(war, () => {})).toBeUndefined();
	expect(war.beats.length).toBeLessThan(100);
});

describe('a forged replay is refused', () => {
	test.each<[string, GameName, (recording) => unknown, string]>([
		['endless attacks', 'clans', adding(ATTACK, 500), 'more than the 500 events'],
		['an attack that musters nobody', 'clans', adding(ATTACK), 'event 2 (attack) does not fit'],
		['a winner who is not there', 'clans', adding({type: 'warOver', winner: 7}), 'event 2 (warOver) does not fit'],
		['a standing clan wiped out', 'clans', adding({type: 'wipedOut', clan: 0}), 'event 2 (wipedOut) does not fit'],
		['an immortal', 'clans', ({opening}) => (opening.clans[0].citizens[0].health = 2 ** 52), 'no game can reach'],
		['a titan', 'clans', ({opening}) => (opening.clans[0].citizens[0].attack = 2 ** 53 - 1), 'no game can reach'],
		[
			'a mountain of mistakes',
			'clans',
			({opening}) => (opening.clans = Array(100_000).fill(0)),
			'more than any game needs',
		],
		['a mountain of hats', 'arena', adding(GEAR, 101), 'event 102 (gear) does not fit'],
		['a blow beyond measure', 'arena', adding({...SWING, damage: 2 ** 52}), 'event 2 (swing) does not fit'],
		[
			'a blow at no minion',
			'knight',
			({events}) => events[0].unshift({type: 'flee', escaped: false}),
			'event 1 (flee)',
		],
		['a bell without a duel', 'campaign', adding({type: 'bell'}), 'event 2 (bell) does not fit'],
		['an attack without a war', 'campaign', adding({type: 'clans', event: ATTACK}), 'event 2 (clans) does not fit'],
		['a camp without a stall', 'campaign', ({opening}) => (opening.step = 'camp'), 'no game can reach'],
	])('with %s', (_name, game, change, words) => {
		expect(problemWith(begin(game), change)).toContain(words);
	});
});

test('a forged save is set aside, even with a true checksum, and its last good copy serves', () => {
	const home = newHome();
	leaveSave(home);
	forge(home, 'saves/knight.json', save => adding({type: 'welcome'}, 100_000)(save.recording));
	const store = home.open();
	const kept = store.resume('knight');
	kept?.release();
	expect(kept?.session.recording().choices).toEqual(['y']);
	expect(store.takeNotices()[0]).toContain('more than the 100000 events');
});

describe('a forged campaign is not resumed', () => {
	function noticeOnResuming(phase: string, change: (state) => unknown) {
		const home = newHome();
		const kept = home.open().keep(begin('campaign'), 'fresh');
		const {session} = kept;
		const bot = botFor(session, 'habit');
		while (session.view().phase !== phase) session.choose(bot(session.prompt()));
		kept.release();
		forge(home, 'saves/campaign.json', save => change(save.state));
		const store = home.open();
		store.resume('campaign')?.release();
		return store.takeNotices()[0];
	}

	test('though a true one is', () => {
		expect(noticeOnResuming('camp', () => {})).toBeUndefined();
	});

	test.each<[string, string, (state) => unknown, string]>([
		['a fight without a foe', 'fight', ({view}) => (view.fight = null), 'no game can reach'],
		['doors without a raid', 'doors', ({view}) => (view.raid = null), 'no game can reach'],
		[
			'an order without a war',
			'warReady',
			({view}) => Object.assign(view, {phase: 'order', war: null}),
			'no game can reach',
		],
		['a raid against the boss', 'fight', ({view}) => (view.step = 'boss'), 'cannot go on'],
		['a camp that was never entered', 'camp', state => (state.arrival = null), 'cannot go on'],
		['a purchase that is not sold', 'camp', ({view}) => view.camp.bought.push('moon'), 'cannot go on'],
		['a tactic before the toss', 'duelReady', ({view}) => (view.phase = 'tactic'), 'cannot go on'],
		['the middle of a choice', 'duelReady', ({view}) => (view.phase = 'duel'), 'cannot go on'],
		[
			'a war with an empty side',
			'warReady',
			({view}) => (view.war.field.clans[1].citizens = [{kind: 'civilian'}]),
			'cannot go on',
		],
	])('from %s', (_name, phase, change, words) => {
		expect(noticeOnResuming(phase, change)).toContain(words);
	});
});
