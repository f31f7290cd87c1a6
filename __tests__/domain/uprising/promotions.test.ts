import {describe, expect, test} from '@jest/globals';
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

test('a war also promotes each fighter who led and still stands', () => {
	const clan = ['pikeman', 'slinger', 'idler', 'poacher', 'nurse', 'idler', 'shieldmaiden', 'potwasher'];
	const view = scene({foes: ['barbarians'], clan})
		.play(1, 'strike', 2, 1, 'strike')
		.game.view();
	const [ours, theirs] = view.fight!.armies;
	const armies = [ours.map(troop => (troop.follower === 3 ? {...troop, health: 0} : troop)), theirs] as const;
	const us = {...view.fight!.us, statuses: {stored: 9999}};
	const rout = playing({...view, fight: {...view.fight!, us, armies, exposure: [[], Array(6).fill(50)]}});
	expect(rout.play(2, 'strike').facts.clan.filter(trade => trade.endsWith('+'))).toEqual(['pikeman+', 'potwasher+']);
});
