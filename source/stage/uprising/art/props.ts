import {outlined, type Sprite, sprite} from '../../kit/sprite.js';

/** Its mouth is left dark, for a fire. */
export const OVEN = outlined(
	sprite(`
	............SSs....
	............Ssd....
	......OOOoOOOoo....
	....OOTOOOOoOOoo...
	...OTOOoOOOOOoOoo..
	..OOOOOMMMMMOOOooo.
	..OoOMMnnnnnMTOoor.
	.OTOOMnnnnnnnTOOoor
	.OOOMnnnnnnnnnToooo
	.OoOMnnnnnnnnnTOoro
	.OOOMnnnnnnnnnTOooo
	.OOoMnnnnnnnnnToroo
	SWSSSSSSSSSSSSSSsss
	.SsSSSsSSSsSSSsssd.
	.sSSsSSSsSSSsSsdsd.`),
);

/** Only its bars, so that a captive shows through. */
export const CAGE = sprite(`
	.......kYYk.......
	...kkkkkyykkkkk...
	.kkSWSSSSSSSSSskk.
	kSSSsssssssssssssk
	kS...S......S...sk
	kS...s......s...sk
	kS...s......s...sk
	kS...s......s...sk
	kS...s......s...sk
	kS...s......s...sk
	kS...s......s..YYy
	kS...s......s..Yky
	kS...s......s..Yyy
	kS...s......s...sk
	kS...s......s...sk
	kSWSSSSSSSSSSSsssk
	kkkkkkkkkkkkkkkkkk`);

export const PLINTH = outlined(sprite('YRRRRRy .Nn.Nn.'));
export const CANDLE = outlined(sprite('..d.. WWPPp WPPWp PPWWS PWWPp WWPPp WPPWS PPWWp YYYyy'));
export const CANDLE_FLAMES = ['.O. OYO YMY .Y.', 'O.. OY. YMO .Y.', '..O .YO OMY .Y.'].map(sprite);
export const CHEVRON = outlined(sprite('..Y.. .YMY. YY.Yy y...y'));
export const HALO = sprite('.YYYY. Y....Y .YYYY.');

export type DoorSign = 'minion' | 'pair' | 'elite' | 'oven' | 'captive' | 'event';

function signs(small: string, large: string): readonly [small: Sprite, large: Sprite] {
	return [outlined(sprite(small)), outlined(sprite(large))];
}

/** For the map. Each has its own shape, so that none depends on colour. */
export const DOOR_SIGNS: Readonly<Record<DoorSign, readonly [small: Sprite, large: Sprite]>> = {
	minion: signs('..R.. LPPPp PkPkp CCCcc .CcC.', '...R... ..LPp.. .LPPPp. LPkPkPp PPPPPpp .CcCcC. .CcCcc.'),
	pair: signs(
		'.R...G. LPp.MYy kPk.kYk CcC.OoO .c...o.',
		'..R.....G. .LPp...MY. LPPPp.MYYy PkPkp.kYky PPPpp.YYyy .CcC..OoOo .Ccc..OoOo',
	),
	elite: signs('Y.Y.Y YYYYy RkRkr RRRRr rWrWr', 'Y..Y..Y YY.Y.Yy YYYCYYy RRRRRRr RkkRkkr RRRRRrr RWkWkWr .rrrrr.'),
	oven: signs('...S. .OOo. OOOOo OkYko SSSSs', '.....S. ..OOOs. .OTOOoo OOkkkOo OkkYkko OkYOYko SWSSSSs'),
	captive: signs('.SSS. SkFkS SFFFS SkBkS SSSSs', '..SSS.. SSSSSSs S.FFF.s SkkFkks S.FFF.s SkBSBks SSSSSSs'),
	event: signs('.CCC. C..Cc ..Cc. ..... ..C..', '.WCCC. CC..Cc ....Cc ..CCc. ..Cc.. ...... ..Cc..'),
};
