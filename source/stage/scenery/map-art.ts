import type {CampaignView} from '../../domain/campaign/shapes.js';
import {outlined, type Sprite, sprite} from '../kit/sprite.js';

/** X is the colour of the player, or of the rival. */
export const STOP_ART: Readonly<Record<CampaignView['step'], Sprite>> = {
	raid: outlined(sprite('..R.. .LPp. LPPPp .CcC. .CcC.')),
	camp: outlined(sprite('...X... ..MMT.. .MMMTT. MMMkTTT MMkkkTT')),
	duel: outlined(sprite('W...W .W.W. ..S.. YS.SY NY.YN')),
	war: outlined(sprite('YXXXX NXkX. NXXXx N.... N....')),
	boss: outlined(
		sprite(`
			....RR....
			...VVVv...
			..VVVvvv..
			.VkkVVkkv.
			VVYkVVkYvv
			PPPPWWPPpp
			.vkWkkWkv.
			.vVvVvVvv.
			..VvVvVv..`),
	),
};

/** The knight, in the letters of an outfit. */
export const PAWN = [
	outlined(sprite('ZZ...W zSSS.W .SkC.W YXXxSY YXXx.. .s.s..')),
	outlined(sprite('ZZ...W zSSS.W .SkC.W YXXxSY YXXx.. ..ss..')),
] as const;
