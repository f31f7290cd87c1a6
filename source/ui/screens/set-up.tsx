import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {contestSeed} from '../../analysis/contest.js';
import {type GameName, type OptionsOf, RULES, seatedGameOf} from '../../domain/catalogue.js';
import type {Setup} from '../../domain/recording.js';
import {freshSeed} from '../../domain/seed.js';
import {lowerCased, seedProblem} from '../../domain/text.js';
import {NARRATORS} from '../../narration/narrators.js';
import type {WayToPlay} from '../../narration/seats.js';
import {clamp} from '../../stage/kit/motion.js';
import {packFolderBeside} from '../../storage/places.js';
import {openingOf} from '../games/opening.js';
import type {Field} from '../games/presenter.js';
import {PRESENTERS} from '../games/presenters.js';
import {optionsFor, wayField} from '../games/seats.js';
import {respond, useKeys} from '../input/use-keys.js';
import {Menu} from '../parts/menu.js';
import {CHOOSING, Page, PAGE_ROWS} from '../parts/page.js';
import {FRAME} from '../parts/panel.js';
import {Stage} from '../parts/stage.js';
import {useDialogs} from '../parts/use-dialog.js';
import {FOOTER_ROWS, grownStage, stageRows} from '../play/layout.js';
import {Help} from '../play/readers.js';
import {usePalette, useSettings, useSize} from '../shell/contexts.js';
import {useNavigation} from '../shell/navigation.js';
import {bold, quiet} from '../text/row.js';
import {Briefing} from './briefing.js';

const FORM_ROWS = 10;
const FORM_WIDTH = {least: 38, most: 52, share: 0.4};

type Props<Name extends GameName> = Pick<Setup<Name>, 'game' | 'options'> & {
	readonly change: (options: OptionsOf<Name>) => void;
	/** The seed, if the player has given one. */
	readonly typed: string | undefined;
	readonly setTyped: (seed: string | undefined) => void;
	/** Only for a game in which people can take a side. */
	readonly way?: {readonly value: WayToPlay; readonly change: (way: WayToPlay) => void};
};

/** Holds what has been typed, which outlasts a change of who plays. */
export function SetUpScreen({game}: {readonly game: GameName}): ReactNode {
	const [way, setWay] = useState<WayToPlay>('watch');
	const [options, change] = useState<OptionsOf<GameName>>(RULES[game].defaults);
	const [watched, setWatched] = useState(options);
	const [typed, setTyped] = useState<string>();
	const form = {options, change, typed, setTyped};
	const seated = seatedGameOf(game);
	if (!seated) return <NewGame game={game} {...form} />;
	const changeWay = (next: WayToPlay): void => {
		if (next === way) return;
		if (way === 'watch') setWatched(options);
		change(optionsFor(next, watched, options));
		setWay(next);
	};
	return <NewGame key={way} game={way === 'watch' ? game : seated} {...form} way={{value: way, change: changeWay}} />;
}

/** A few lines of story, and the choices of a new game. Enter accepts them as they are. */
function NewGame<Name extends GameName>({game, options, change, typed, setTyped, way}: Props<Name>): ReactNode {
	const presenter = PRESENTERS[game];
	const {predecessor} = presenter;
	const {go, play, quit, store} = useNavigation();
	const screen = useSize();
	const palette = usePalette();
	const {keys} = useSettings();
	const {dialog, ask, edit, open, close} = useDialogs();
	const [drawn] = useState(() => freshSeed());
	const fresh = useMemo(() => contestSeed({game, options, seed: drawn}), [game, options, drawn]);
	const seed = typed ?? fresh;
	const [highlighted, setHighlighted] = useState<string>();
	// The picture has a seed of its own, so that it gives nothing away.
	const opening = useMemo(() => openingOf({game, options, seed: 'set-up'}), [game, options]);

	const help = (): void => open(<Help game={game} onClose={close} />);
	useKeys(action => !dialog && respond({back: () => go({screen: 'title'}), help, quit}, action));
	const advice =
		'A seed is any text, in small letters. The same seed and choices give the same game, but a chosen seed does not rank.';
	const fields: readonly Field[] = [
		{
			id: 'start',
			label: 'Start',
			note: quiet('With the choices below'),
			pick: () => play({setup: {game, seed, options}, origin: seed === fresh ? 'fresh' : 'given'}),
		},
		...(way ? [wayField(way.value, way.change, ask)] : []),
		...presenter.fields({options, palette, change, ask, edit, packFolder: packFolderBeside(store.settingsPath)}),
		{
			id: 'seed',
			label: 'Seed',
			aside: quiet(seed),
			note: quiet('Type one to replay or share a game'),
			about: [advice],
			pick: () =>
				edit({
					title: 'Seed',
					advice,
					initial: seed,
					respell: lowerCased,
					problemWith: seedProblem,
					accept: text => setTyped(text === fresh ? undefined : text),
				}),
		},
		{id: 'help', label: 'How to play', note: quiet('The rules and the keys'), pick: help},
		...(predecessor ? [predecessorField(predecessor, () => go({screen: 'set-up', game: predecessor}))] : []),
	];

	const body = screen.rows - PAGE_ROWS;
	const art = stageRows(opening.least, screen, body - FORM_ROWS);
	const stage = grownStage(art, body - art - Math.max(FOOTER_ROWS, fields.length + FRAME.rows), screen.columns);
	const form = {
		width: clamp(Math.round(FORM_WIDTH.share * screen.columns), FORM_WIDTH.least, FORM_WIDTH.most),
		height: body - stage,
	};
	const {about = [NARRATORS[game].story.join(' ')], picture = opening} =
		fields.find(field => field.id === highlighted) ?? {};
	return (
		<Page
			heading={{left: bold(presenter.colour, RULES[game].title.toUpperCase()), right: quiet(NARRATORS[game].tagline)}}
			hints={[...CHOOSING, [keys.help, 'help'], ['esc', 'back']]}
			dialog={dialog}
		>
			<Stage width={screen.columns} height={stage} least={() => picture.least} draw={picture.draw} />
			<Box>
				<Menu title="New game" items={fields} {...form} onHighlight={setHighlighted} />
				<Briefing game={game} about={about} width={screen.columns - form.width} height={form.height} />
			</Box>
		</Page>
	);
}

function predecessorField(game: GameName, pick: () => void): Field {
	const {tagline, story} = NARRATORS[game];
	return {
		id: game,
		label: `The first ${game}`,
		note: quiet('Simpler, and shows your odds'),
		about: [`${tagline}.`, story.join(' ')],
		pick,
	};
}
