import {Command, InvalidArgumentError, Option} from 'commander';
import type {ScreenSize} from '../../source/terminal/layer.js';
import {type ColourDepth, detectLook} from '../../source/terminal/look.js';
import {allExhibits} from './collection.js';
import {contactSheet} from './contact-sheet.js';
import type {Exhibit} from './exhibit.js';
import {play} from './play.js';

type Flags = {
	readonly sheet?: true;
	readonly frames: number;
	readonly across: number;
	readonly size?: ScreenSize;
	readonly colours?: ColourDepth;
	readonly ascii?: true;
	readonly slow: number;
};

const DEPTHS: readonly ColourDepth[] = ['truecolor', '256', '16', 'none'];

function parseCount(text: string): number {
	if (!/^[1-9]\d{0,2}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 999.');
	return Number(text);
}

function parseSize(text: string): ScreenSize {
	const [, columns, rows] = /^([1-9]\d{0,2})x([1-9]\d{0,2})$/.exec(text) ?? [];
	if (!columns || !rows) throw new InvalidArgumentError('Give columns and rows, such as 80x12.');
	return {columns: Number(columns), rows: Number(rows)};
}

function named(exhibits: readonly Exhibit[], name: string): Exhibit[] {
	const found = exhibits.filter(exhibit => name === 'all' || exhibit.name.startsWith(name));
	if (found.length === 0) gallery.error(`No exhibit begins with ${JSON.stringify(name)}. Give no name to list them.`);
	return found;
}

async function show(names: readonly string[], flags: Flags): Promise<void> {
	const exhibits = allExhibits();

	const chosen = names.flatMap(name => named(exhibits, name));
	const detected = detectLook(process.env, process.platform);
	const look = {depth: flags.colours ?? detected.depth, ascii: flags.ascii ?? detected.ascii};
	if (names.length === 0) console.log(exhibits.map(({name}) => name).join('\n'));
	else if (flags.sheet || !process.stdout.isTTY) console.log(contactSheet(chosen, {...flags, look}).join('\n'));
	else for (const exhibit of chosen) await play(exhibit, {look, size: flags.size}, 1 / flags.slow);
}

const gallery: Command = new Command('npm run gallery --')
	.description('Shows the sprites and animations. With no name, it lists them.')
	.argument('[names...]', 'the start of a name, such as knight or knight/wound; or all')
	.option('--sheet', 'print still frames instead of playing, as on a pipe')
	.option('--frames <count>', 'frames of each animation on a sheet', parseCount, 4)
	.option('--across <count>', 'frames side by side on a sheet', parseCount, 1)
	.option('--size <cells>', 'the size of the stage, such as 80x12', parseSize)
	.addOption(new Option('--colours <depth>', 'the colour depth').choices(DEPTHS))
	.option('--ascii', 'use no block characters')
	.option('--slow <times>', 'play this many times slower', parseCount, 1)
	.action(show);

await gallery.parseAsync();
