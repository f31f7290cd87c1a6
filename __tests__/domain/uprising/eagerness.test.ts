import {expect, test} from '@jest/globals';
import {callText, followerCard} from '../../../source/narration/uprising/entry-text.js';
import {PLAIN, scene} from '../../support/uprising.js';

const THREE = ['pikeman', 'poacher', 'potwasher'];

/** A clan of three, so that all step forward in every turn, in the same order. */
function trio(setting = {}, trades = THREE, eager = [0, 0, 0]) {
	const clan = trades.map((trade, id) => ({id, name: PLAIN.names[id], trade, rank: 0, eager: eager[id], growth: 0}));
	return scene({...setting, run: {clan}});
}

const eagernessIn = played => played.game.view().run.clan.map(({eager}) => eager);

test('those who are passed over grow eager, three times at most', () => {
	const played = trio();
	const turns = [1, 2, 3, 4].map(() => eagernessIn(played.play(1, 'strike')));
	expect(turns).toEqual([
		[0, 1, 1],
		[0, 2, 2],
		[0, 3, 3],
		[0, 3, 3],
	]);
});

test('only those who stepped forward are passed over', () => {
	expect(eagernessIn(scene({clan: THREE}).play(2, 'guard'))).toEqual([1, 0, 1, 0, 0, 0]);
});

test('a rally passes nobody over', () => {
	expect(eagernessIn(trio({}, THREE, [2, 0, 0]).play('strike'))).toEqual([2, 0, 0]);
});

test('eagerness counts as stars for one call, and says so', () => {
	const played = trio({}, THREE, [2, 0, 0]);
	expect(callText(PLAIN, played.game.view().run.clan[0])).toBe('Deal 10');
	expect(played.play(1, 'guard').facts.dealt).toBe(10);
	expect(played.play(1, 'guard').facts.dealt).toBe(10 + 5);
});

test('it adds to stars, and not to a price', () => {
	expect(callText(PLAIN, {trade: 'fireEater', rank: 3, eager: 3})).toBe('Pay 1 health, burn 28');
});

test('a call keeps its strength for the whole turn', () => {
	expect(trio({}, ['pikeman', 'mime', 'idler'], [2, 0, 0]).play(1, 2).facts.dealt).toBe(10 + 10);
});

test('the winning turn counts too, and eagerness outlasts the fight', () => {
	const played = trio({foeHealth: 5}, THREE, [1, 1, 0]).play(1);
	expect([played.facts.outcome, eagernessIn(played)]).toEqual(['won', [0, 2, 1]]);
});

test('a call that is undone costs none', () => {
	expect(eagernessIn(trio({}, THREE, [2, 0, 0]).play(1, 'undo', 2, 'strike'))).toEqual([3, 0, 1]);
});

test("an eager follower's card tells the usual call too", () => {
	expect(followerCard(PLAIN, {trade: 'pikeman', eager: 1}).lines.slice(0, 2)).toEqual([
		'Deal 8',
		'Eager 1 of 3, from being passed over, until called. After that: Deal 5',
	]);
});
