import type {Outlook} from '../../analysis/campaign/camp-odds.js';
import type {FightOdds} from '../../analysis/campaign/fight-odds.js';
import type {TurningPoint} from '../../analysis/chart.js';
import type {OddsOf} from '../../analysis/odds.js';
import type {CampaignView, RaidRecord} from '../../domain/campaign/shapes.js';
import type {BeatOf} from '../../domain/catalogue.js';
import {percent} from '../chance.js';
import type {Turn} from '../narrator.js';
import {capitalised} from '../words.js';
import {outfitInWords, shortfallInWords} from './advice.js';
import {rivalsIn, theFoe} from './names.js';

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
			return (view.raid?.doors ?? []).flatMap(({kind}, place) => {
				const door = odds.doors[place];
				return door ? `${capitalised(theFoe(kind))}: ${fightInWords(door)}.` : [];
			});
		case 'camp':
			return [
				`As you stand: ${figuresOf(odds.now)
					.map(pair => pair.join(' '))
					.join(', ')}.`,
				...[outfitInWords(odds, view), shortfallInWords(odds)].flatMap(advice => (advice ? `${advice}.` : [])),
			];
		case 'duel': {
			const {win, hit, draw} = odds.bout;
			return [`Your champion: ${percent(win[0])} to win, ${percent(draw)} to draw, ${percent(hit[0])} to hit.`];
		}
		case 'war':
			return [`Your clan: ${percent(odds.win)} to win.`];
		case 'none':
			return ['There is nothing to forecast just now.'];
	}
}

export function fightInWords({win, cost}: FightOdds): string {
	return `${percent(win)} to win, at a cost of about ${Math.round(cost)} health`;
}

/** Each figure of an outlook, after its name. */
export function figuresOf({duel, war, fights, boss}: Outlook): (readonly [string, string])[] {
	return [
		['duel', percent(duel)],
		['war', percent(war)],
		boss === null ? ['next raid', `${(fights ?? 0).toFixed(1)} wins`] : ['boss', percent(boss)],
	];
}

export function campaignTurn(_point: TurningPoint, beat: BeatOf<'campaign'>): Turn {
	return {moment: momentOf(beat), chance: 'Your chance'};
}

function momentOf({event, before, after}: BeatOf<'campaign'>): string {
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
