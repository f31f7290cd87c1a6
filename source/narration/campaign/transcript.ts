import type {BeatOf} from '../../domain/catalogue.js';
import {textOf} from '../line.js';
import {campaignLog} from './log.js';

export function campaignTranscript(beat: BeatOf<'campaign'>): string[] {
	return campaignLog(beat).map(textOf);
}
