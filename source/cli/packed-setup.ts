// Carries out `--pack` and `--start-with`.

import {resolve} from 'node:path';
import type {Setup} from '../domain/recording.js';
import {folded, quoted} from '../domain/text.js';
import type {Content} from '../domain/uprising/entries.js';
import type {Pack} from '../domain/uprising/packs/format.js';
import {clashOf, type Gift, giftsIn, MOST_GIFTS, withHeadStart, withPacks} from '../domain/uprising/packs/merge.js';
import {mistakeInWords, readPack} from '../packs/read.js';
import {adviceOn} from '../packs/wording.js';
import {UsageError} from './failures.js';
import type {PackArguments} from './request.js';
import type {Context} from './runtime.js';

export function packedSetup(setup: Setup, {files, gifts}: PackArguments, {dialogue}: Context): Setup {
	const {options} = setup;
	if (!('content' in options)) return setup;
	if (gifts.length > MOST_GIFTS) throw new UsageError(`give --start-with at most ${MOST_GIFTS} times`);
	const filesOf = new Map<Pack, string>();
	const faulty: string[] = [];
	for (const file of new Map(files.map(each => [resolve(each), each])).values()) {
		const reading = readPack(file);
		if ('pack' in reading) filesOf.set(reading.pack, file);
		else faulty.push(...reading.mistakes.map(mistake => mistakeInWords(file, mistake)));
	}
	dialogue.aside.lines(faulty);
	if (faulty.length > 0) throw new Error('a pack cannot be used; put right what is listed above');
	const packs = [...filesOf.keys()];
	const clash = clashOf(options.content, packs, pack => `${quoted(pack.name)} (${filesOf.get(pack) ?? ''})`);
	if (clash !== undefined) throw new Error(`${clash}; drop a pack, or change it`);
	const packed = withPacks(options, packs);
	const meant = gifts.map(gift => giftNamed(gift, packed.content));
	return {...setup, options: withHeadStart(packed, meant)};
}

/** An id comes before a name, and a pack's entry, which is later in its table, before a built-in one. */
function giftNamed(text: string, content: Content): Gift {
	const all = giftsIn(content);
	const gift =
		all.find(({id}) => id === text) ?? all.findLast(({id, name}) => [id, name].map(folded).includes(folded(text)));
	if (gift) return gift;
	const ids = all.map(({id}) => id);
	throw new UsageError(`there is no follower or relic ${quoted(text)}; ${adviceOn(text, ids)}`);
}
