import {expect, test} from '@jest/globals';
import {render} from 'ink-testing-library';
import {COLOUR_BLIND_PALETTE, STANDARD_PALETTE} from '../../source/stage/kit/palette.js';
import {DEFAULT_SETTINGS} from '../../source/storage/settings.js';
import {Compositor} from '../../source/terminal/compositor.js';
import {Keyboard} from '../../source/ui/input/keyboard.js';
import {Pointer} from '../../source/ui/input/pointer.js';
import {Stage} from '../../source/ui/parts/stage.js';
import {SettingsContext, TerminalContext} from '../../source/ui/shell/contexts.js';

function ambienceWith(changes) {
	const layers = [];
	const display = {edition: 0, add: layer => void layers.push(layer)};
	const pointer = Object.assign(new Pointer(new Keyboard()), {highlighted: 'left'});
	let given;
	const {unmount} = render(
		<TerminalContext value={{display, pointer}}>
			<SettingsContext value={{...DEFAULT_SETTINGS, ...changes}}>
				<Stage width={8} height={2} least={() => ({width: 8, height: 4})} draw={(_, ambience) => (given = ambience)} />
			</SettingsContext>
		</TerminalContext>,
	);
	new Compositor({columns: 8, rows: 2}, {depth: 'truecolor', ascii: false}).frame([], layers, 0);
	unmount();
	return given;
}

test.each([
	[{}, {calm: false, palette: STANDARD_PALETTE}],
	[{reducedMotion: true}, {calm: true}],
	[{speed: 'fast'}, {calm: true}],
	[{speed: 'instant'}, {calm: true}],
	[{}, {highlighted: 'left'}],
	[{colourBlind: true}, {palette: COLOUR_BLIND_PALETTE}],
])('the settings %j reach the scene', (changes, ambience) => {
	expect(ambienceWith(changes)).toMatchObject(ambience);
});
