// The picture of any entry: its own sprite, or the one that it borrows, or the one for its id, or one for its kind.

import {memo, weakMemo} from '../../../domain/memo.js';
import {type Content, entryOf, findFoe} from '../../../domain/uprising/entries.js';
import type {Offer} from '../../../domain/uprising/shapes.js';
import {gearArt, pickByName} from '../../arena/gear-art.js';
import type {Looks} from '../../arena/looks.js';
import {weaponPart} from '../../arena/weapon-art.js';
import {BOSS_FORMS, type BossForm} from '../../cast/boss.js';
import {MINION_ART, OUTFITS} from '../../cast/cast.js';
import {HALF_MACARON} from '../../cast/meadow-minions.js';
import {RIVAL_HATS, RIVAL_LOOKS} from '../../cast/rivals.js';
import type {Hat} from '../../clans/troop-art.js';
import type {SpriteOptions} from '../../kit/canvas.js';
import {PAINTS} from '../../kit/palette.js';
import {recoloured} from '../../kit/puppet.js';
import type {Size} from '../../kit/scene.js';
import {CLEAR, outlined, type Part, type Sprite, sprite} from '../../kit/sprite.js';
import type {Outfit} from '../../knight/outfit.js';
import {FACES, type Pastry, pastry} from '../../knight/pastry.js';
import {type Costume, costumed, type FollowerPose} from './costume.js';
import {COSTUMES, FAMILY_COSTUMES} from './costumes.js';
import {ELITE_ART} from './elites.js';
import {EVENT_ART, SIGNPOST} from './events.js';
import {GEM, RELIC_ART} from './relics.js';
import {SMALL_BOSSES} from './small-bosses.js';

type Pictured = {readonly sprite?: readonly string[] | undefined; readonly looks?: string | undefined};

const FACE_LETTERS = Object.keys(FACES.calm).join('');
/** The letters that have a paint besides those of `PAINTS`, by the table of the sprite's entry. */
const OWN_LETTERS: Readonly<Record<string, string>> = {
	trades: 'HhXx',
	minions: FACE_LETTERS,
	elites: FACE_LETTERS,
	bosses: FACE_LETTERS,
};
/** A boss's usual picture needs this much, and its low one as much width as `low`. */
const BOSS_STAGE = {width: 96, height: 24, low: 88};
const UNKNOWN_PAINT = 's';
const GEM_PAINTS = {common: {X: 'C', x: 'c'}, uncommon: {X: 'B', x: 'b'}, rare: {X: 'Y', x: 'y'}};

const RISEN_COLOURS: Readonly<Record<string, number>> = {
	lastCrust: 0x701808,
	lastFilling: PAINTS.V,
	lastCore: PAINTS.W,
};

const PASTRIES: Readonly<Record<string, Pastry>> = {
	...MINION_ART,
	...ELITE_ART,
	...Object.fromEntries(Object.entries(BOSS_FORMS).map(([id, form]) => [id, form.body])),
	halfMacaron: HALF_MACARON,
};

const ownSprites = weakMemo<Part>();
const ownPastries = weakMemo<Pastry>();
const entrySprites = weakMemo<Sprite>();
const offerSprites = memo<Sprite>();

function builtIn<Art>(table: Readonly<Record<string, Art>>, id: string, entry?: Pictured): Art | undefined {
	return table[entry?.looks ?? id] ?? table[id];
}

/** An id with no picture always gets the same one of those that there are. */
function anyOf<Art>(table: Readonly<Record<string, Art>>, id: string, entry?: Pictured): Art {
	return builtIn(table, id, entry) ?? pickByName(Object.values(table), id);
}

export function paintedLetters(table: string): string {
	return Object.keys(PAINTS).join('') + (OWN_LETTERS[table] ?? '');
}

/** A letter with no paint is grey, since a stored game's mistake must not stop it. */
function drawingOf(rows: readonly string[], table: keyof Content): string {
	const isKnown = (letter: string): boolean => letter === CLEAR || paintedLetters(table).includes(letter);
	return rows.map(row => Array.from(row, letter => (isKnown(letter) ? letter : UNKNOWN_PAINT)).join('')).join(' ');
}

export function costumeOf(content: Content, trade: string): Costume {
	const entry = content.trades[trade];
	return builtIn(COSTUMES, trade, entry) ?? FAMILY_COSTUMES[entry?.family ?? 'civilian'];
}

/** With the middle of the feet as origin. Draw it with `complexionOf`. */
export function followerPart(content: Content, trade: string, pose: FollowerPose = 'idle', emptyHanded = false): Part {
	const rows = content.trades[trade]?.sprite;
	if (!rows) return costumed(costumeOf(content, trade), pose, emptyHanded);
	return ownSprites(rows, () => {
		const art = outlined(sprite(drawingOf(rows, 'trades')));
		return [art, -Math.floor(art.width / 2), 1 - art.height];
	});
}

export function hasOwnSprite(content: Content, foe: string | undefined): boolean {
	return foe !== undefined && findFoe(content, foe)?.sprite !== undefined;
}

/** A minion, an elite or a boss; or a champion that has a sprite of its own. */
export function pastryOfFoe(content: Content, id: string): Pastry {
	const entry = findFoe(content, id);
	const rows = entry?.sprite;
	if (rows) return ownPastries(rows, () => pastry(drawingOf(rows, 'minions')));
	if (id in content.bosses) return builtIn(PASTRIES, id, entry) ?? bossFormOf(content, id).body;
	return builtIn(PASTRIES, id, entry) ?? anyOf(id in content.elites ? ELITE_ART : MINION_ART, id);
}

/** The same, or a smaller picture of one that would not fit this stage. */
export function pastryOn({width, height}: Size, content: Content, id: string): Pastry {
	const usual = pastryOfFoe(content, id);
	const small = SMALL_BOSSES.get(usual);
	if (!small || (width >= BOSS_STAGE.width && height >= BOSS_STAGE.height)) return usual;
	return width < BOSS_STAGE.low ? small.narrow : small.low;
}

export function bossFormOf(content: Content, id: string): BossForm {
	return anyOf<BossForm>(BOSS_FORMS, id, content.bosses[id]);
}

/** A boss's second form borrows the picture of its first, and is told from it by its colour. */
export function risenTint(id: string): SpriteOptions['tint'] {
	return {colour: RISEN_COLOURS[id] ?? PAINTS.R, amount: 0.45, spared: PAINTS.k};
}

export function outfitOf(knight: string): Outfit {
	return anyOf<Outfit>(OUTFITS, knight);
}

export function looksOfChampion(content: Content, id: string): Looks {
	return anyOf<Looks>(RIVAL_LOOKS, id, content.champions[id]);
}

export function hatOfClan(content: Content, id: string): Hat {
	return anyOf<Hat>(RIVAL_HATS, id, content.clans[id]);
}

export function eventSprite(content: Content, id: string): Sprite {
	const entry = entryOf(content.events, id);
	return entrySprites(entry, () =>
		outlined(entry.sprite ? sprite(drawingOf(entry.sprite, 'events')) : (builtIn(EVENT_ART, id, entry) ?? SIGNPOST)),
	);
}

export function relicSprite(content: Content, id: string): Sprite {
	const entry = entryOf(content.relics, id);
	return entrySprites(entry, () => {
		const drawing = entry.sprite ? drawingOf(entry.sprite, 'relics') : (builtIn(RELIC_ART, id, entry) ?? GEM);
		return outlined(recoloured(sprite(drawing), GEM_PAINTS[entry.rarity ?? 'common']));
	});
}

export function thingSprite(content: Content, offer: Exclude<Offer, {kind: 'follower'}>): Sprite {
	if (offer.kind === 'weapon') {
		return offerSprites(`weapon ${offer.weapon}`, () => outlined(weaponPart(offer.weapon, 1)?.[0] ?? sprite('FF Ff')));
	}
	if (offer.kind === 'relic') return relicSprite(content, offer.id);
	const {gear} = entryOf(content.wares, offer.id);
	return offerSprites(`${gear.kind} ${gear.name}`, () => outlined(gearArt(gear)));
}
