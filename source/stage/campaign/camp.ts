import type {CampaignTypes, CampaignView, Offer} from '../../domain/campaign/shapes.js';
import type {Colour} from '../../terminal/picture.js';
import {drawFighter} from '../arena/fighter.js';
import {gearArt} from '../arena/gear-art.js';
import {weaponPart} from '../arena/weapon-art.js';
import {liveryOf} from '../cast/livery.js';
import {CHAMPION_LOOKS} from '../cast/rivals.js';
import {footOf, horizonOf} from '../clans/formation.js';
import {troopPart} from '../clans/troop-art.js';
import type {Canvas} from '../kit/canvas.js';
import type {Point} from '../kit/effects.js';
import {drawTwinkle} from '../kit/glint.js';
import {arc, easeInOut, lerp} from '../kit/motion.js';
import {figure, mix, PAINTS, sideColour} from '../kit/palette.js';
import {shaded} from '../kit/puppet.js';
import {drawPurse} from '../kit/purse.js';
import type {Moment, Scene, Timing} from '../kit/scene.js';
import {outlined, type Sprite} from '../kit/sprite.js';
import type {Target} from '../kit/target.js';
import {CHEST, MERCHANT, RELIC, STALL, TENT} from '../scenery/camp-art.js';
import {drawCampFire} from '../scenery/camp-fire.js';
import {drawField} from '../scenery/field.js';
import {landOf} from '../scenery/lands.js';
import {hazeOf} from '../scenery/skyline.js';
import {drawCompany, hasRoomForAll} from './company.js';
import {offerTarget, relicsTooltip} from './tooltips.js';

type CampMoment = Moment<CampaignTypes>;

/** Where things stand, from left to right. */
type Pitch = Readonly<Record<'recruits' | 'fire' | 'champion' | 'stall' | 'ground', number>>;

const ARRIVAL: Timing = {duration: 600, impact: 0};
/** Shopping goes at the pace of the player's fingers, so nothing waits for a ware to land. */
const TRADE: Timing = {duration: 520, impact: 0, asksEarly: true};
const FLIGHT_TIME = 280;
/** On a lower stage the champion sits down. */
const STANDING_ROOM = 19;
const CHEST_ROOM = 100;
const WARE_COLOURS: Readonly<Record<Offer['kind'], Colour | undefined>> = {
	recruit: undefined,
	gear: PAINTS.O,
	weapon: PAINTS.W,
	relic: PAINTS.C,
};

export const campScene: Scene<CampaignTypes> = {
	least: () => ({width: 72, height: 14, ample: {width: 76, height: 20}}),
	timing: ({event}) => (event.type === 'camp' ? ARRIVAL : TRADE),
	draw(canvas, moment) {
		const {beat, elapsed, clock} = moment;
		const view = beat.event.type !== 'camp' && elapsed < FLIGHT_TIME ? beat.before : beat.after;
		const pitch = pitchOn(canvas);
		const kindled = beat.event.type === 'camp' ? Math.min(1, elapsed / ARRIVAL.duration) : 1;
		drawField(canvas.fine, landOf(view.act).region, horizonOf(canvas.fine));
		if (hasRoomForAll(canvas)) drawTent(canvas, pitch, moment);
		drawStall(canvas, pitch, view, moment);
		drawCampFire(canvas, {x: pitch.fire, y: pitch.ground - 1}, clock, Math.ceil(4 * kindled) / 4);
		const targetOf = (kind: string): Target => {
			const offer = view.camp?.offers.find(({id}) => id === kind);
			return offer ? offerTarget(offer) : {};
		};
		drawCompany(
			canvas,
			view.roster,
			{front: pitch.recruits, cheering: delightIn(moment) === 'recruit', targetOf},
			moment,
		);
		drawChampion(canvas, pitch, view, moment);
		if (view.relics.length > 0 && canvas.width >= CHEST_ROOM) {
			canvas.stand(CHEST, pitch.stall - 11, pitch.ground);
			canvas.markStanding(CHEST, pitch.stall - 11, pitch.ground, {tooltip: () => relicsTooltip(view.relics)});
		}
		drawTrade(canvas, pitch, moment);
	},
};

function pitchOn(canvas: Canvas): Pitch {
	const at = (share: number): number => Math.round(share * canvas.width);
	const stall = Math.min(at(0.9), canvas.width - STALL.width / 2);
	return {
		recruits: at(0.33),
		fire: at(0.46),
		champion: at(0.64),
		stall,
		ground: Math.round(footOf(canvas.fine) / canvas.scale),
	};
}

function drawTent(canvas: Canvas, {fire}: Pitch, {beat, palette}: CampMoment): void {
	const {region} = landOf(beat.after.act);
	const paints = {...hazeOf(region, 0.62), ...shaded('X', mix(sideColour(palette, 0), region.hills, 0.62))};
	canvas.stand(TENT, fire, horizonOf(canvas.fine) / canvas.scale + 3, {paints, scenery: true});
}

/** Each ware on the counter goes when it is sold, and the one that is highlighted is held out to be seen. */
function drawStall(canvas: Canvas, {stall, ground}: Pitch, {camp}: CampaignView, moment: CampMoment): void {
	const {clock, highlighted} = moment;
	const foot = ground - Number(canvas.height >= STANDING_ROOM) * 2;
	canvas.rect(stall - 7, foot - 9, 13, 5, PAINTS.k, 0.6);
	canvas.stand(MERCHANT, stall + 3, foot - 4 + Number(clock % 1700 > 1000));
	canvas.stand(STALL, stall, foot);
	const wares = camp?.offers.filter(offer => offer.kind !== 'recruit') ?? [];
	for (const [place, offer] of wares.entries()) {
		const colour = offer.soldOut ? undefined : WARE_COLOURS[offer.kind];
		const [x, y] = [stall - 6 + 2 * (place % 3) + Math.floor(place / 3), foot - 5 - 2 * Math.floor(place / 3)];
		if (colour === undefined) continue;
		if (canvas.scale > 1) canvas.ellipse(x + 0.5, y + 0.5, 0.7, 0.7, figure(colour));
		else canvas.dot(x, y, figure(colour));
		canvas.mark(x, y, 2, 1, offerTarget(offer));
	}
	const shown = wares.find(({id, soldOut}) => id === highlighted && !soldOut);
	if (!shown) return;
	const art = artOf(shown);
	const [x, y] = [stall - (STALL.width + art.width) / 2, Math.max(art.height, foot - 6) + Number(clock % 900 > 450)];
	canvas.stand(art, x, y, {flip: true});
	canvas.markStanding(art, x, y, offerTarget(shown));
}

/** The kind of thing that has just been bought, for as long as its owner cheers. */
function delightIn({beat: {event}, elapsed}: CampMoment): Offer['kind'] | undefined {
	const cheering = event.type === 'bought' && elapsed >= FLIGHT_TIME && elapsed < 2 * TRADE.duration;
	return cheering ? event.offer.kind : undefined;
}

function drawChampion(canvas: Canvas, pitch: Pitch, {champion}: CampaignView, moment: CampMoment): void {
	const delight = delightIn(moment);
	const breath = moment.clock % 1100 < 600 ? 'idle' : 'breathe';
	const standing = delight === 'gear' || delight === 'weapon' ? 'cheer' : breath;
	const posture = canvas.height < STANDING_ROOM ? 'lounge' : standing;
	const fighter = {...champion, looks: CHAMPION_LOOKS, colour: sideColour(moment.palette, 0)};
	const {fine, scale} = canvas;
	drawFighter(fine, fighter, posture, [scale * pitch.champion, scale * pitch.ground], {zoom: (1 + scale) / 2});
}

/** What is bought flies from the stall to its owner, and what is undone flies back. */
function drawTrade(canvas: Canvas, pitch: Pitch, {beat: {event}, elapsed, palette}: CampMoment): void {
	if (event.type !== 'bought' && event.type !== 'undone') return;
	const {offer} = event;
	const counter: Point = {x: pitch.stall - 3, y: pitch.ground - 5};
	const owners = {
		recruit: pitch.recruits - 8,
		gear: pitch.champion,
		weapon: pitch.champion + 6,
		relic: pitch.stall - 11,
	};
	const owner: Point = {x: owners[offer.kind], y: pitch.ground - 4};
	const [from, to] = event.type === 'bought' ? [counter, owner] : [owner, counter];
	const flown = elapsed / FLIGHT_TIME;
	if (flown < 1) {
		const x = lerp(from.x, to.x, easeInOut(flown));
		const options = {flip: to.x < from.x, paints: liveryOf({palette})};
		const art = artOf(offer);
		const y = lerp(from.y, to.y, flown) + 3 - 4 * arc(flown);
		// On a low stage it skims the top, and does not leave it.
		canvas.stand(art, x, Math.max(y, art.height), options);
	}
	drawTwinkle(canvas, {x: to.x, y: to.y - 2}, elapsed - FLIGHT_TIME);
	drawPurse(
		canvas,
		event.type === 'bought' ? -offer.price : offer.price,
		{x: pitch.stall, y: pitch.ground - 9},
		elapsed - FLIGHT_TIME,
	);
}

function artOf(offer: Offer): Sprite {
	if (offer.kind === 'recruit') return troopPart(offer.recruit, 'cheer', 'near')[0];
	if (offer.kind === 'gear') return outlined(gearArt(offer.gear));
	return outlined((offer.kind === 'weapon' ? weaponPart(offer.weapon, 1)?.[0] : undefined) ?? RELIC);
}
