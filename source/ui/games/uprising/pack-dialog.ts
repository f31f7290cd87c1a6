// The set-up's list of packs. It is loaded when it is opened, and the YAML parser with it.

import {RULES} from '../../../domain/catalogue.js';
import {printable, quoted} from '../../../domain/text.js';
import type {Pack} from '../../../domain/uprising/packs/format.js';
import {clashOf, withPacks} from '../../../domain/uprising/packs/merge.js';
import {capitalised} from '../../../domain/words.js';
import {packSummary} from '../../../narration/uprising/pack-text.js';
import {type FoundPack, packsIn} from '../../../packs/folder.js';
import {mistakeInWords} from '../../../packs/read.js';
import type {MenuItem} from '../../parts/menu.js';
import {onOrOff, type Part, quiet, tint} from '../../text/row.js';
import type {Form} from '../presenter.js';

export function askForPacks({options, change, ask, packFolder}: Form<'uprising'>): void {
	const found = packsIn(packFolder);
	const sound = found.flatMap(each => ('pack' in each ? each.pack : []));
	const bare = {...options, content: RULES.uprising.defaults.content, packs: []};
	const where = printable(`${found.length === 0 ? 'None yet. Put a pack' : 'From the files'} in ${packFolder}`);

	function show(chosen: readonly Pack[], initial?: string, trouble?: string): void {
		const items = [...found.map(each => itemFor(each, chosen)), {id: 'done', label: 'Done', pick: () => undefined}];
		const text: Part[] = [trouble === undefined ? quiet(where) : tint('warning', trouble)];
		ask({title: 'Packs', text, items, initial});
	}

	function itemFor(each: FoundPack, chosen: readonly Pack[]): MenuItem {
		const {path: id, file} = each;
		if ('mistakes' in each) {
			const [first = ''] = each.mistakes.map(mistake => mistakeInWords(file, mistake));
			const note = quiet('Enter shows the first mistake; pack check lists them all');
			return {
				id,
				label: printable(file),
				aside: tint('bad', 'Has mistakes'),
				note,
				pick: () => show(chosen, id, first),
			};
		}
		const {pack} = each;
		const isOn = chosen.includes(pack);
		const toggle = (): void => {
			const next = isOn ? chosen.filter(other => other !== pack) : [...chosen, pack];
			const clash = clashOf(bare.content, next, ({name}) => quoted(name));
			if (clash !== undefined) {
				show(chosen, id, `${capitalised(clash)}.`);
				return;
			}
			change(withPacks(bare, next));
			show(next, id);
		};
		return {id, label: pack.name, aside: onOrOff(isOn), note: quiet(pack.about ?? packSummary(pack)), pick: toggle};
	}

	// The files may have changed since the list was last open.
	const kept = options.packs.flatMap(name => sound.find(pack => pack.name === name) ?? []);
	const chosen = clashOf(bare.content, kept, ({name}) => name) === undefined ? kept : [];
	if (options.packs.length > 0) change(withPacks(bare, chosen));
	show(chosen);
}
