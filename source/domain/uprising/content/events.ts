import type {RoadEvent, Table} from '../entries.js';

// prettier-ignore
export const EVENTS: Table<RoadEvent> = {
	wishingWell: {name: 'The Wishing Well', text: 'Something at the bottom is counting coins out loud, and has lost its place.', options: [
		{label: 'Throw in your purse', do: [{verb: 'spend', amount: 40}, {verb: 'offerRelics', rarity: 'uncommon'}]},
		{label: 'Climb down', do: [{verb: 'bleed', amount: 10}, {verb: 'earn', amount: 55}]},
	]},
	pedlar: {name: 'The Pedlar', text: 'Her pack clanks. She takes gold, she says, but she would rather have years.', options: [
		{label: 'Pay in years', do: [{verb: 'weaken', amount: 10}, {verb: 'offerRelics', rarity: 'rare'}]},
		{label: 'Pay in gold', do: [{verb: 'spend', amount: 30}, {verb: 'offerRelics', rarity: 'common'}]},
	]},
	abandonedBakery: {name: 'The Abandoned Bakery', text: 'The loaves are still warm. Somebody is hiding in the flour bin.', options: [
		{label: 'Eat the loaves', do: [{verb: 'heal', amount: 18}]},
		{label: 'Open the bin', do: [{verb: 'bleed', amount: 5}, {verb: 'offerFollowers', rarity: 'uncommon'}]},
	]},
	tollBridge: {name: 'The Toll Bridge', text: 'The troll wants an assistant. The pay is good, and it goes to you.', options: [
		{label: 'Hire someone out', do: [{verb: 'dismiss'}, {verb: 'earn', amount: 20}]},
		{label: 'Wrestle for the toll box', do: [{verb: 'bleed', amount: 12}, {verb: 'offerRelics', rarity: 'common'}]},
	]},
	bakeOff: {name: 'The Village Bake-Off', text: 'The judges look hungry, and only a little bit corrupt.', options: [
		{label: 'Enter honestly', do: [{verb: 'bleed', amount: 6}, {verb: 'promote'}]},
		{label: 'Bribe the judges', do: [{verb: 'spend', amount: 45}, {verb: 'promote'}, {verb: 'promote'}]},
	]},
	graveyard: {name: 'The Graveyard of Bakers', text: 'Every stone says RISING SHORTLY. One grave has a candle, and one has a lid.', options: [
		{label: 'Borrow the flame', do: [{verb: 'relight'}, {verb: 'heal', amount: 8}]},
		{label: 'Leave a candle, lift the lid', do: [{verb: 'snuff'}, {verb: 'offerRelics', rarity: 'rare'}]},
	]},
	beehive: {name: 'The Royal Beehive', text: 'The queen is out. Her guards are in.', options: [
		{label: 'Take the royal jelly', do: [{verb: 'bleed', amount: 14}, {verb: 'toughen', amount: 8}]},
		{label: 'Free the keeper', do: [{verb: 'recruit', trade: 'beekeeper'}, {verb: 'earn', amount: 15}]},
	]},
	jellyMould: {name: 'The Giant Jelly Mould', text: 'It is just the size of a person. Whoever lies in it comes out twice.', options: [
		{label: 'Pay for the gelatine', do: [{verb: 'spend', amount: 30}, {verb: 'copy'}]},
		{label: 'Use your own marrow', do: [{verb: 'weaken', amount: 5}, {verb: 'copy'}]},
	]},
	drillSergeant: {name: 'The Drill Sergeant', text: 'He has not been told that he retired. He has time for one more pupil.', options: [
		{label: 'Send your champion', do: [{verb: 'train', ability: 'strength', amount: 2}, {verb: 'train', ability: 'constitution', amount: 2}]},
		{label: 'Send a follower', do: [{verb: 'spend', amount: 15}, {verb: 'promote'}]},
	]},
	gamblers: {name: 'The Gamblers', text: 'They have lost everything but each other, and are open to offers.', options: [
		{label: 'Pay off a debt', do: [{verb: 'spend', amount: 35}, {verb: 'offerFollowers', rarity: 'rare'}]},
		{label: 'Stake a candle', do: [{verb: 'snuff'}, {verb: 'earn', amount: 120}]},
	]},
	iceHouse: {name: 'The Ice House', text: 'Somebody famous is frozen in the third block from the left.', options: [
		{label: 'Thaw them with your hands', do: [{verb: 'bleed', amount: 12}, {verb: 'offerFollowers', rarity: 'rare'}]},
		{label: 'Ice your bruises', do: [{verb: 'heal', amount: 12}]},
	]},
	criticsTable: {name: "The Critic's Table", text: 'He will give you something priceless if he may come along and review the war.', options: [
		{label: 'Let him come', do: [{verb: 'recruit', trade: 'critic'}, {verb: 'offerRelics', rarity: 'rare'}]},
		{label: 'Leave him a waiter', do: [{verb: 'dismiss'}]},
	]},
};
