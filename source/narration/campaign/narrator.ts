import {ACTS} from '../../domain/campaign/content/acts.js';
import {KNIGHTS} from '../../domain/campaign/content/knights.js';
import type {ResultOf} from '../../domain/catalogue.js';
import {counted, formatNumber, listed} from '../../domain/words.js';
import type {Narrator} from '../narrator.js';
import {spelledOut} from '../spelled-out.js';
import {CAMPAIGN_TIPS, campaignBriefing} from './briefing.js';
import {campaignLog} from './log.js';
import {campaignOddsInWords, campaignTurn} from './odds.js';
import {CAMPAIGN_RULES, campaignRuleAtHand} from './rules.js';
import {refusalAtStall} from './stall.js';
import {campaignStatus} from './status.js';
import {campaignTranscript} from './transcript.js';

export const campaignNarrator: Narrator<'campaign'> = {
	tagline: 'Raid, shop, duel, war, then the last cake',
	story: [
		'Beyond the peaks, something vast is rising in the tin.',
		`Raid its minions for gold, arm your champion, lead your clan through ${ACTS.length} wars,`,
		'and then go and see whether it is done.',
	],
	rules: CAMPAIGN_RULES,
	ruleAtHand: campaignRuleAtHand,
	log: campaignLog,
	// These borrow the panels' shorthand, and hold no text of the player's.
	transcript: beat => campaignTranscript(beat).map(spelledOut),
	status: view => campaignStatus(view).map(spelledOut),
	briefing: occasion => campaignBriefing(occasion).map(spelledOut),
	odds: (odds, view) => campaignOddsInWords(odds, view).map(spelledOut),
	tip: promptId => CAMPAIGN_TIPS[promptId],
	refusal: refusalAtStall,
	turn: campaignTurn,
	closing,
	summary,
};

function closing({finished, won, score, victories, duelsWon, warsWon}: ResultOf<'campaign'>): string[] {
	const deeds = listed([counted(victories, 'fight'), counted(duelsWon, 'duel'), counted(warsWon, 'war')]);
	const state = finished ? (won ? 'won' : 'lost') : 'unfinished';
	return [`The campaign is ${state}. You won ${deeds}, for a score of ${formatNumber(score)}.`];
}

function summary({finished, won, score, knight, difficulty, act, step}: ResultOf<'campaign'>): string {
	const {name} = KNIGHTS[knight];
	if (finished) return `${name} ${won ? 'won' : 'lost'}: ${formatNumber(score)} at difficulty ${difficulty}`;
	return `${name} ${step === 'boss' ? 'at the boss' : `in act ${act}`}, difficulty ${difficulty}`;
}
