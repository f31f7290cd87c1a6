import {Box} from 'ink';
import {type ReactNode, useMemo, useState} from 'react';
import {type GameName, type OptionsOf, RULES} from '../../domain/catalogue.js';
import {itemAt} from '../../domain/lists.js';
import type {Setup} from '../../domain/recording.js';
import {freshSeed} from '../../domain/seed.js';
import {Session} from '../../domain/session.js';
import {seedProblem} from '../../domain/text.js';
import {NARRATORS} from '../../narration/narrators.js';
import type {Field, Picture} from '../games/presenter.js';
import {PRESENTERS} from '../games/presenters.js';
import {respond, useKeys} from '../input/use-keys.js';
import {Menu} from '../parts/menu.js';
import {Page, PAGE_ROWS} from '../parts/page.js';
import {inside, Panel} from '../parts/panel.js';
import {Stage} from '../parts/stage.js';
import {useDialogs} from '../parts/use-dialog.js';
import {stageRows} from '../play/layout.js';
import {LONG_AFTER} from '../play/playback.js';
import {Help} from '../play/readers.js';
import {usePalette, useSettings, useSize} from '../shell/contexts.js';
import {useNavigation} from '../shell/navigation.js';
import {bold, quiet} from '../text/row.js';
import {paragraphs} from '../text/wrap.js';

const FORM_ROWS = 10;
const FORM_WIDTH = {least: 38, share: 0.4};

/** A few lines of story, and the choices of a new game. Enter accepts them as they are. */
export function SetUpScreen<Name extends GameName>({game}: Pick<Setup<Name>, 'game'>): ReactNode {
	const presenter = PRESENTERS[game];
	const {go, play, quit} = useNavigation();
	const screen = useSize();
	const palette = usePalette();
	const {keys} = useSettings();
	const {dialog, ask, edit, open, close} = useDialogs();
	const [options, change] = useState<OptionsOf<Name>>(RULES[game].defaults);
	const [fresh] = useState(() => freshSeed());
	const [seed, setSeed] = useState(fresh);
	const [highlighted, setHighlighted] = useState<string>();
	// The picture has a seed of its own, so that it gives nothing away.
	const {beats} = useMemo(() => Session.begin({game, options, seed: 'set-up'}), [game, options]);

	const help = (): void => open(<Help game={game} onClose={close} />);
	useKeys(action => !dialog && respond({back: () => go({screen: 'title'}), help, quit}, action));
	const advice = 'Any text. The same seed and choices give the same game, but a chosen seed does not rank.';
	const fields: readonly Field[] = [
		{
			id: 'start',
			label: 'Start',
			pick: () => play({setup: {game, seed, options}, origin: seed === fresh ? 'fresh' : 'given'}),
		},
		...presenter.fields({options, palette, change, ask, edit}),
		{
			id: 'seed',
			label: 'Seed',
			aside: quiet(seed),
			pick: () => edit({title: 'Seed', advice, initial: seed, problemWith: seedProblem, accept: setSeed}),
		},
		{id: 'help', label: 'How to play', pick: help},
	];

	const beat = itemAt(beats, 0);
	const least = presenter.scene.least(beat.after);
	const stage = stageRows(least, screen, screen.rows - PAGE_ROWS - FORM_ROWS);
	const form = {
		width: Math.max(FORM_WIDTH.least, Math.round(FORM_WIDTH.share * screen.columns)),
		height: screen.rows - PAGE_ROWS - stage,
	};
	const beside = {width: screen.columns - form.width, height: form.height};
	const opening: Picture = {
		least,
		draw: (canvas, ambience) => presenter.scene.draw(canvas, {...ambience, beat, beats, elapsed: LONG_AFTER}),
	};
	const {about = [NARRATORS[game].story.join(' ')], picture = opening} =
		fields.find(field => field.id === highlighted) ?? {};
	return (
		<Page
			heading={{left: bold(presenter.colour, RULES[game].title.toUpperCase()), right: quiet(NARRATORS[game].tagline)}}
			hints={[
				['↑↓', 'choose'],
				['enter', 'confirm'],
				[keys.help, 'help'],
				['esc', 'back'],
			]}
			dialog={dialog}
		>
			<Stage width={screen.columns} height={stage} least={() => picture.least} draw={picture.draw} />
			<Box>
				<Menu title="New game" items={fields} {...form} onHighlight={setHighlighted} />
				<Panel {...beside} rows={paragraphs(about, inside(beside).width)} />
			</Box>
		</Page>
	);
}
