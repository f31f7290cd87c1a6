import {describe, expect, test} from '@jest/globals';
import {ACTS} from '../../source/domain/campaign/content/acts.js';
import {ORDER_IDS} from '../../source/domain/campaign/content/commands.js';
import {CHAMPION_IDS, RIVAL_CLAN_IDS} from '../../source/domain/campaign/content/rivals.js';
import {CampaignGame} from '../../source/domain/campaign/game.js';
import {openingView} from '../../source/domain/campaign/progress.js';
import {reduceCampaign} from '../../source/domain/campaign/reduce.js';
import {SeededDice} from '../../source/domain/dice.js';
import {gearArt} from '../../source/stage/arena/gear-art.js';
import {campaignScene} from '../../source/stage/campaign/scene.js';
import {beatsAfter, faultyMoments, fingerprint, frameOf, wordsOn} from '../support/frames.js';

const OPENING = openingView({knight: 'duncan', difficulty: 1}, 'stage');

/** From the end of an act's raid to the end of its war: these purchases, and then always the last choice. */
function act(number, purchases = []) {
	const view = {...OPENING, act: number, phase: 'raidOver', gold: 500};
	const game = new CampaignGame({view, world: 'stage', arrival: null}, new SeededDice('stage'));
	const last = () => game.choose(game.prompt().choices.at(-1).id);
	const events = [...last(), ...purchases.flatMap(id => game.choose(id ?? game.prompt().choices.at(-2).id))];
	while (game.view().phase !== 'warOver' && game.prompt()) events.push(...last());
	return beatsAfter(view, reduceCampaign, events);
}

const UNDO = undefined;
const ACT_BEATS = ACTS.map((_, index) => act(index + 1, ['archer', 'weapon', 'belt', UNDO]));
const [BEATS] = ACT_BEATS;

const find = (type, beats = BEATS) => beats.find(beat => beat.event.type === type);
const picture = (beat, moment = {}, beats = BEATS) => fingerprint(frameOf(campaignScene, beats, beat, moment));
const distinct = things => new Set(things).size;

function changed(beat, changes) {
	return {...beat, after: {...beat.after, ...changes}};
}

function against(beat, changes) {
	return changed(beat, {acts: beat.after.acts.map(chapter => ({...chapter, rival: {...chapter.rival, ...changes}}))});
}

test.each([[[80, 10]], [[120, 22]]])('every act fills a stage of %j', size => {
	expect(ACT_BEATS.flatMap(beats => faultyMoments(campaignScene, beats, size))).toEqual([]);
});

test.each([
	['camp', 14],
	['duelBegins', 20],
	['warBegins', 18],
])('%s needs a height of %i, and has its own scenery in each act', (type, height) => {
	expect(campaignScene.least(find(type).after).height).toBe(height);
	const corners = ACT_BEATS.map(beats => frameOf(campaignScene, beats, find(type, beats)).pixels.at(-1));
	expect(distinct(corners)).toBe(ACTS.length);
});

describe('the map', () => {
	const mapOf = (view, event) => {
		const beats = beatsAfter(view, reduceCampaign, [{...event, knight: view.knight}]);
		return frameOf(campaignScene, beats, beats[0]);
	};

	test('names the acts and their steps, and marks how each step went', () => {
		const acts = OPENING.acts.with(0, {...OPENING.acts[0], raid: {ending: 'fled'}, duel: 'lost', war: 'won'});
		const steps = ['raid', 'camp', 'duel', 'war'];
		const words = wordsOn(mapOf({...OPENING, acts}, {type: 'actBegins', act: 2}));
		expect(words).toEqual(['raid ~', 'camp', 'duel ✗', 'war ★', ...steps, ...steps, ...ACTS.map(({name}) => name)]);
	});

	test('shows how far the run has come', () => {
		const events = [...ACTS.map((_, index) => ({type: 'actBegins', act: index + 1})), {type: 'bossLooms'}];
		const maps = events.map(event => fingerprint({...mapOf(OPENING, event), labels: []}));
		expect(distinct(maps)).toBe(events.length);
	});
});

describe('the camp', () => {
	test.each([[[80, 7]], [[120, 15]]])('changes with each purchase and changes back with an undo, at %j', size => {
		const pictures = BEATS.slice(0, 5).map(beat => picture(beat, {size}));
		expect(distinct(pictures.slice(0, 4))).toBe(4);
		expect(pictures[4]).toBe(pictures[2]);
	});

	test('shows the price only once it is paid', () => {
		const beat = find('bought');
		const {duration} = campaignScene.timing(beat, BEATS);
		const words = elapsed => wordsOn(frameOf(campaignScene, BEATS, beat, {elapsed, size: [120, 15]}));
		expect([words(0), words(duration)]).toEqual([[], [`-${beat.event.offer.price} gold`]]);
	});

	test('counts the clan over one figure of each kind where the stage is too low for its ranks', () => {
		const counts = size => wordsOn(frameOf(campaignScene, BEATS, find('bought'), {size}));
		expect([counts([80, 7]), counts([80, 12]), counts([80, 13])]).toEqual([['3', '2', '2'], ['3', '2', '2'], []]);
	});

	test('has different art for all the gear that it sells', () => {
		const wares = ACTS.flatMap(({shelves}) => shelves.flat()).filter(item => item.kind !== 'potion');
		expect(distinct(wares.map(item => gearArt(item).rows.join()))).toBe(wares.length);
	});
});

test('every rival champion has their own looks', () => {
	const pictures = CHAMPION_IDS.map(champion => picture(against(find('duelBegins'), {champion})));
	expect(distinct(pictures)).toBe(CHAMPION_IDS.length);
});

describe('a war', () => {
	const opening = find('warBegins');

	test.each([[[80, 9]], [[119, 19]]])('dresses each style of clan in its own way, at %j', size => {
		expect(distinct(RIVAL_CLAN_IDS.map(clan => picture(against(opening, {clan}), {size})))).toBe(RIVAL_CLAN_IDS.length);
	});

	test('keeps the unscouted cloaked until they are revealed', () => {
		const {impact} = campaignScene.timing(opening, BEATS);
		const scouted = against(opening, {unscouted: 0});
		expect(picture(opening, {elapsed: impact - 1})).not.toBe(picture(scouted, {elapsed: impact - 1}));
		expect(picture(opening, {elapsed: impact})).toBe(picture(scouted, {elapsed: impact}));
	});

	test('shows the order that was given', () => {
		const pictures = [null, ...ORDER_IDS].map(order => picture(changed(opening, {war: {...opening.after.war, order}})));
		expect(distinct(pictures)).toBe(ORDER_IDS.length + 1);
	});
});
