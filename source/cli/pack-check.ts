import {printable} from '../domain/text.js';
import {BUILT_IN} from '../domain/uprising/content/built-in.js';
import {editsOf, type Pack} from '../domain/uprising/packs/format.js';
import {edited} from '../domain/uprising/packs/merge.js';
import {type EditCard, editCards, packSummary} from '../narration/uprising/pack-text.js';
import {mistakeInWords, readPack} from '../packs/read.js';
import {paletteFor} from '../stage/kit/palette.js';
import {canvasFor} from '../stage/kit/scene.js';
import {drawEntryPortrait, ENTRY_PORTRAIT_SIZE} from '../stage/uprising/portraits.js';
import {firstSettings} from '../storage/first-settings.js';
import {detectLook} from '../terminal/look.js';
import {stillLines} from '../terminal/still.js';
import {lookWith} from '../ui/look.js';
import {wrap} from '../ui/text/wrap.js';
import {EXIT, type ExitCode} from './failures.js';
import type {PackFileTask} from './request.js';
import type {Context, Runtime} from './runtime.js';

/** It holds the largest sprite that a pack may have. */
const PICTURE = {width: 28, height: ENTRY_PORTRAIT_SIZE.height};
const GAP = '  ';
const LEAST_TEXT_WIDTH = 24;
const USUAL_COLUMNS = 80;

export async function checkPack({file, plain}: PackFileTask, context: Context): Promise<ExitCode> {
	const {runtime, dialogue} = context;
	const reading = readPack(file);
	if ('mistakes' in reading) {
		dialogue.aside.lines(reading.mistakes.map(mistake => mistakeInWords(file, mistake)));
		return EXIT.failed;
	}
	const {pack} = reading;
	const {isTTY, columns} = runtime.stdout;
	const width = (columns || USUAL_COLUMNS) - 1;
	const textWidth = width - PICTURE.width - GAP.length;
	const isPictured = isTTY === true && !plain && runtime.env.TERM !== 'dumb' && textWidth >= LEAST_TEXT_WIDTH;
	const pictureOf = isPictured ? await painterOf(pack, runtime) : undefined;
	const say = (lines: readonly string[]): void => dialogue.out.lines(isPictured ? wrapped(lines, width) : lines);
	say([pack.about ? `${pack.name}: ${pack.about}` : pack.name]);
	for (const card of editCards(BUILT_IN, pack)) {
		const text = [card.title, ...card.lines.map(line => `  ${line}`)];
		const picture = pictureOf?.(card);
		say(['', ...(picture ? [] : text)]);
		if (picture) dialogue.out.write(sideBySide(picture, wrapped(text, textWidth)));
	}
	say(['', `${file} has no mistakes. ${packSummary(pack)}.`]);
	return EXIT.done;
}

async function painterOf(pack: Pack, {env}: Runtime): Promise<(card: EditCard) => string[] | undefined> {
	const settings = await firstSettings(env);
	const look = lookWith(detectLook(env, process.platform), settings);
	const content = edited(BUILT_IN, editsOf(pack));
	return ({deed, table, id}) => {
		if (deed === 'withdraw' || table === 'statuses') return undefined;
		const canvas = canvasFor(PICTURE, PICTURE.width, PICTURE.height / 2);
		drawEntryPortrait(canvas, {content, table, id}, {clock: 0, calm: true, palette: paletteFor(settings)});
		return stillLines(canvas, look);
	};
}

/** Only a picture may hold terminal codes. */
function wrapped(lines: readonly string[], width: number): string[] {
	return lines.flatMap(line => wrap(printable(line), width, '    ')).map(row => row.map(({text}) => text).join(''));
}

function sideBySide(picture: readonly string[], rows: readonly string[]): string {
	return Array.from(
		{length: Math.max(picture.length, rows.length)},
		(_, place) => `${picture[place] ?? ' '.repeat(PICTURE.width)}${GAP}${rows[place] ?? ''}\n`,
	).join('');
}
