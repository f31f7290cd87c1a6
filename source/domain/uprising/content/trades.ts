import type {Table, Trade} from '../entries.js';
import {attack, bleed, call, deal, earn, give, grow, heal, on, onlyIf, per, spend} from './shorthand.js';

// prettier-ignore
export const TRADES: Table<Trade> = {
	pikeman: {name: 'Pikeman', family: 'barbarian', rules: [call(deal(5))]},
	poacher: {name: 'Poacher', family: 'archer', rules: [call(deal(5, {to: 'back'}))]},
	potwasher: {name: 'Pot-washer', family: 'civilian', rules: [call(give('shield', 6))]},
	critic: {name: 'Food Critic', family: 'civilian', rules: [call(give('chill', 2)), on('waiting', bleed(1))]},

	torchbearer: {name: 'Torchbearer', family: 'archer', rarity: 'common', build: 'burn', rules: [call(give('burn', 5))]},
	lamplighter: {name: 'Lamplighter', family: 'civilian', rarity: 'common', build: 'burn', quick: true, rules: [call(give('burn', 4))]},
	stoker: {name: 'Stoker', family: 'civilian', rarity: 'uncommon', build: 'burn', rules: [call(give('burn', per('burn', 0.5, 7)))]},
	flambeur: {name: 'Flambeur', family: 'civilian', rarity: 'rare', build: 'burn', rules: [call(deal(per('burn', 1.5, 14)))]},
	fireEater: {name: 'Fire-eater', family: 'barbarian', rarity: 'uncommon', build: 'burn', rules: [call(bleed(1), give('burn', 7))]},
	rocketeer: {name: 'Rocketeer', family: 'archer', rarity: 'uncommon', build: 'burn', rules: [call(deal(4, {to: 'all'}), give('burn', 4, 'all'))]},

	shieldmaiden: {name: 'Shieldmaiden', family: 'barbarian', rarity: 'common', build: 'wall', rules: [call(give('shield', 9))]},
	lookout: {name: 'Lookout', family: 'archer', rarity: 'common', build: 'wall', rules: [call(deal(7, {to: 'back'})), on('waiting', give('shield', 2))]},
	mason: {name: 'Mason', family: 'civilian', rarity: 'common', build: 'wall', rules: [call(give('shield', 10), give('armour', 1))]},
	beekeeper: {name: 'Beekeeper', family: 'civilian', rarity: 'common', build: 'wall', rules: [call(give('shield', 5), give('thorns', 4))]},
	prover: {name: 'Prover', family: 'civilian', rarity: 'uncommon', build: 'wall', rules: [call(give('stored', per('stored', 0.25, 16)), give('shield', 3))]},
	fencer: {name: 'Fencer', family: 'archer', rarity: 'uncommon', build: 'wall', rules: [call(give('shield', 4)), on('blocked', deal(per('amount', 0.5)))]},
	gatekeeper: {name: 'Gatekeeper', family: 'barbarian', rarity: 'uncommon', build: 'wall', rules: [call(give('shield', 6), deal(per('shield')))]},

	slinger: {name: 'Slinger', family: 'archer', rarity: 'common', build: 'volley', rules: [call(deal(2, {times: 4}))]},
	nutcracker: {name: 'Nutcracker', family: 'civilian', rarity: 'common', build: 'volley', rules: [call(give('crack', 2), deal(3))]},
	juggler: {name: 'Juggler', family: 'archer', rarity: 'uncommon', build: 'volley', quick: true, rules: [call(deal(2, {times: 2}))]},
	drummer: {name: 'Drummer', family: 'civilian', rarity: 'uncommon', build: 'volley', rules: [call(attack(12))]},
	fletcher: {name: 'Fletcher', family: 'civilian', rarity: 'uncommon', build: 'volley', rules: [call(deal(5, {times: per('archers')}))]},

	iceCutter: {name: 'Ice-cutter', family: 'barbarian', rarity: 'common', build: 'frost', rules: [call(deal(3), give('chill', 4))]},
	snowballer: {name: 'Snowballer', family: 'archer', rarity: 'common', build: 'frost', quick: true, rules: [call(give('chill', 2))]},
	milkmaid: {name: 'Milkmaid', family: 'civilian', rarity: 'common', build: 'frost', rules: [call(give('chill', 8, 'all'))]},
	iceSculptor: {name: 'Ice Sculptor', family: 'archer', rarity: 'uncommon', build: 'frost', rules: [call(give('chill', 2), deal(per('chill', 2)))]},
	sorbetier: {name: 'Sorbetier', family: 'civilian', rarity: 'uncommon', build: 'frost', rules: [call(give('chill', 4), give('stored', per('chill')))]},

	berserker: {name: 'Berserker', family: 'barbarian', rarity: 'common', build: 'blood', rules: [call(bleed(1), give('stored', 14))]},
	wrestler: {name: 'Wrestler', family: 'barbarian', rarity: 'common', build: 'blood', rules: [call(give('shield', 4), give('fury', 3))]},
	butcher: {name: 'Butcher', family: 'barbarian', rarity: 'uncommon', build: 'blood', rules: [call(deal(per('wounds', 0.4, 10)))]},
	barber: {name: 'Barber', family: 'civilian', rarity: 'uncommon', build: 'blood', quick: true, rules: [call(bleed(1), give('fury', 4))]},
	leech: {name: 'Leech', family: 'civilian', rarity: 'uncommon', build: 'blood', once: true, rules: [call(give('stored', 9)), on('attacked', heal(per('amount', 0.4)))]},
	nurse: {name: 'Nurse', family: 'civilian', rarity: 'common', build: 'blood', quick: true, once: true, rules: [call(heal(6))]},

	pickpocket: {name: 'Pickpocket', family: 'archer', rarity: 'common', build: 'gold', quick: true, once: true, rules: [call(deal(3), earn(6))]},
	mercenary: {name: 'Mercenary', family: 'barbarian', rarity: 'uncommon', build: 'gold', rules: [onlyIf('call', {count: 'gold', atLeast: 3}, spend(3), deal(18))]},
	banker: {name: 'Banker', family: 'civilian', rarity: 'rare', build: 'gold', rules: [call(deal(per('gold', 0.1, 12)))]},

	apprentice: {name: 'Apprentice', family: 'civilian', rarity: 'uncommon', build: 'growth', once: true, rules: [call(deal(per('growth', 1, 14)), grow(2))]},
	squire: {name: 'Squire', family: 'barbarian', rarity: 'uncommon', build: 'growth', quick: true, once: true, rules: [call(give('shield', per('growth', 1, 2)), grow(1))]},
	trophyHunter: {name: 'Trophy Hunter', family: 'archer', rarity: 'rare', build: 'growth', rules: [call(deal(per('growth', 1, 11))), on('killed', grow(1))]},

	gravedigger: {name: 'Gravedigger', family: 'civilian', rarity: 'uncommon', build: 'few', rules: [call(deal(per('departed', 5, 16)))]},
	powderMonkey: {name: 'Powder Monkey', family: 'archer', rarity: 'rare', build: 'few', once: true, rules: [call(bleed(2), deal(18, {to: 'all'}))]},
	hermit: {name: 'Hermit', family: 'civilian', rarity: 'rare', build: 'few', rules: [call(deal(per('followers', -2, 42)))]},
	hypnotist: {name: 'Hypnotist', family: 'civilian', rarity: 'rare', build: 'few', once: true, rules: [call(give('daze', 1), give('crack', 2))]},
	mime: {name: 'Mime', family: 'civilian', rarity: 'rare', build: 'few', quick: true, rules: [call(give('shield', 2), {verb: 'repeat'})]},

	scout: {name: 'Scout', family: 'archer', rarity: 'common', build: 'horde', quick: true, rules: [call(deal(2, {to: 'back'}), {verb: 'draw', amount: 1})]},
	crier: {name: 'Town Crier', family: 'civilian', rarity: 'common', build: 'horde', quick: true, rules: [call(give('shield', 2), {verb: 'draw', amount: 2})]},
	standardBearer: {name: 'Standard-bearer', family: 'barbarian', rarity: 'uncommon', build: 'horde', rules: [call(give('stored', per('followers', 1, 7)))]},
	chieftain: {name: 'Chieftain', family: 'barbarian', rarity: 'uncommon', build: 'horde', rules: [call(deal(per('barbarians', 4)))]},
	innkeeper: {name: 'Innkeeper', family: 'civilian', rarity: 'common', build: 'horde', rules: [call(give('shield', per('civilians', 2)), give('stored', per('civilians')))]},
	captain: {name: 'Captain', family: 'barbarian', rarity: 'rare', build: 'horde', once: true, rules: [call(give('shield', 2), {verb: 'draw', amount: 2}, {verb: 'callAgain', amount: 2})]},
};
