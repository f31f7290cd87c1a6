import type {FightOdds} from '../../analysis/campaign/fight-odds.js';
import type {TurningPoint} from '../../analysis/chart.js';
import type {OddsOf} from '../../analysis/odds.js';
import {DOOR_IDS} from '../../domain/campaign/raid.js';
import type {CampaignView, RaidRecord} from '../../domain/campaign/shapes.js';
import type {BeatOf} from '../../domain/catalogue.js';
import {itemAt} from '../../domain/lists.js';
import {capitalised} from '../../domain/words.js';
import {chanceInWords} from '../chance.js';
import type {TurningPointWords} from '../narrator.js';
import {entry, rivalsIn, theFoe} from './phrases.js';
import {campOddsInWords} from './stall.js';

const RAID_ENDINGS: Readonly<Record<RaidRecord['ending'], string>> = {
	home: 'coming home from',
	fled: 'fleeing from',
	fallen: 'your fall in',
	cleared: 'clearing',
};

export function campaignOddsInWords(odds: OddsOf<'campaign'>, view: CampaignView): string[] {
	switch (odds.kind) {
		case 'fight':
			return [`Fought well and to the end: ${fightInWords(odds)}.`];
		case 'doors':
			return odds.doors.map((door, place) => entry(itemAt(DOOR_IDS, place), fightInWords(door)));
		case 'camp':
			return campOddsInWords(odds, view);
		case 'duel': {
			const {win, hit, draw} = odds.bout;
			const chances = `${chanceInWords(win[0])} to win, ${chanceInWords(draw)} to draw, ${chanceInWords(hit[0])} to hit`;
			return [`Your champion: ${chances}.`, ...commandsInWords(odds.tactics)];
		}
		case 'war':
			return [`Your clan: ${chanceInWords(odds.win)} to win.`, ...commandsInWords(odds.orders)];
		case 'none':
			return ['There is nothing to forecast just now.'];
	}
}

function commandsInWords(chances: Readonly<Partial<Record<string, number>>>): string[] {
	return Object.entries(chances).map(([id, chance]) => entry(id, toWin(chance)));
}

export function toWin(chance: number | undefined): string | undefined {
	return chance === undefined ? undefined : `${capitalised(chanceInWords(chance))} to win`;
}

export function fightInWords({win, cost}: FightOdds): string {
	return `${chanceInWords(win)} to win, at a cost of about ${Math.round(cost)} health`;
}

export function campaignTurn(_point: TurningPoint, beat: BeatOf<'campaign'>): TurningPointWords {
	return {moment: describeMoment(beat), chance: 'Your chance'};
}

function describeMoment({event, before, after}: BeatOf<'campaign'>): string {
	const {champion, clan} = rivalsIn(after);
	switch (event.type) {
		case 'raidOver':
			return `${RAID_ENDINGS[event.record.ending]} the raid of act ${after.act}`;
		case 'duelBegins':
			return `the shopping in act ${after.act}`;
		case 'duelOver':
			return `${{won: 'beating', lost: 'losing to', drawn: 'the draw with'}[event.outcome]} ${champion.name}`;
		case 'warOver':
			return `${event.outcome === 'won' ? 'beating' : 'losing to'} the ${clan.name}`;
		default:
			if (before.fight) return `a turn against ${theFoe(before.fight.foe.kind)}`;
			return after.step === 'boss' ? 'the march to the Singularity' : `the war of act ${after.act}`;
	}
}
