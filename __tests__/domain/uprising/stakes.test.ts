import {describe, expect, test} from '@jest/globals';
import {mournedIn} from '../../../source/domain/uprising/fight/stakes.js';
import {playing, scene} from '../../support/uprising.js';

describe('a win promotes whoever was called last in its turn', () => {
	test.each(['dummy', 'brandySnap', 'brute'])('against the %s', foe => {
		const played = scene({foes: [foe], clan: ['juggler', 'pikeman'], foeHealth: 9});
		expect(played.play(1, 2).facts.clan).toEqual(['juggler', 'pikeman+']);
	});

	test('even if the knight lands the blow', () => {
		expect(scene({clan: ['potwasher'], foeHealth: 5}).play(1, 'strike').facts.clan).toEqual(['potwasher+']);
	});

	test('and nobody who was called in an earlier turn', () => {
		const played = scene({clan: ['pikeman'], foeHealth: 15}).play(1, 'strike', 'strike');
		expect(played.facts).toMatchObject({outcome: 'won', clan: ['pikeman']});
	});

	test.each([
		[1, 'pikeman+', 'pikeman+'],
		[2, 'pikeman+', 'pikeman++'],
		[2, 'pikeman++', 'pikeman++'],
		[3, 'pikeman++', 'pikeman+++'],
		[3, 'pikeman+++', 'pikeman+++'],
	])('but no more often than there have been acts: in act %i, %s becomes %s', (act, before, after) => {
		expect(scene({clan: [before], foeHealth: 5, run: {act}}).play(1).facts.clan).toEqual([after]);
	});
});

test('a flight promotes nobody', () => {
	expect(scene({clan: ['pikeman']}).play(1, 'flee').facts.clan).toEqual(['pikeman']);
});

describe('a war that is won', () => {
	/** The pikeman and the poacher lead, the pot-washer is called last, and these fall. */
	function clanAfter(fallen: number[], mourned: number[] = []) {
		const clan = ['pikeman', 'slinger', 'idler', 'poacher', 'idler', 'idler', 'shieldmaiden', 'potwasher'];
		const view = scene({foes: ['barbarians'], clan})
			.play(1, 'strike', 1, 'strike')
			.game.view();
		const [ours, theirs] = view.fight!.armies;
		const army = ours.map(troop => (fallen.includes(troop.follower!) ? {...troop, health: 0} : troop));
		const us = {...view.fight!.us, statuses: {stored: 9999}};
		const fight = {...view.fight!, us, mourned, armies: [army, theirs] as const};
		return playing({...view, fight}).play(2, 'strike').facts.clan;
	}

	test('also promotes each fighter who led', () => {
		expect(clanAfter([])).toEqual(['pikeman+', 'slinger', 'poacher+', 'shieldmaiden', 'potwasher+']);
	});

	test('costs whoever fell while leading, and the others get up unpromoted', () => {
		expect(clanAfter([0, 1, 3], [3])).toEqual(['pikeman', 'slinger', 'shieldmaiden', 'potwasher+']);
	});
});

test('a war never leaves a clan smaller than three', () => {
	const {run, fight} = scene({foes: ['barbarians'], clan: ['pikeman', 'pikeman']}).game.view();
	const mournedOf = (size: number) =>
		mournedIn({...run, clan: run.clan.slice(0, size)}, {...fight!, mourned: [0, 1]}).length;
	expect([3, 4, 5].map(mournedOf)).toEqual([0, 1, 2]);
});
