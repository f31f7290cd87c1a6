// The pack that `pack new` writes. It is the first that an author reads, so its comments teach the format.

import {stringify} from 'yaml';
import {PACK_FORMAT} from '../domain/uprising/packs/format.js';

const FOLLOWER = `
trades:                   # kinds of follower
  pieThrower:             # its id: letters and digits, starting with a small letter
    name: Pie-thrower
    family: archer        # archer, barbarian or civilian
    rarity: common        # common, uncommon or rare
    rules:
      - on: call          # when you call this follower...
        do:               # ...these happen, in order
          - {verb: deal, amount: 4}
          - {verb: give, status: chill, amount: 2}
    # A letter is a pixel, and a dot is clear. The game adds the outline.
    # R red, O orange, Y yellow, G green, B blue, V violet, P pink, N brown, S steel, F skin,
    # H hair, X your clan's colour; their small letters are darker. W white, M cream, T tan, k black.
    sprite: |
      .WWWWW.....
      .WWWWWW....
      ..WWWW..MM.
      .HFFFF.TRRT
      .HFkFk..TT.
      ..fFFF..F..
      .XXWWXXX...
      .FXWWX.....
      ..xWWx.....
      ..s..s.....
      ..NN.NN....
`;

const RELIC = `
relics:                   # a relic's rules hold for the whole run
  luckySpoon:
    name: Lucky Spoon
    rarity: uncommon
    rules:
      - on: called
        if: {family: archer}
        do:
          - {verb: give, status: shield, amount: {per: archers, times: 2}}
    sprite: |
      ....YYy
      ...YWYy
      ...YYy.
      ..Yy...
      .Yy....
      Yy.....
`;

const MINION = `
minions:
  jelly:
    name: Jelly
    act: 1                # the act in which it is met: 1, 2 or 3
    health: 30
    moves:                # one a turn, in order, and then over again
      - name: Wobble
        do: [{verb: give, status: shield, amount: 4}]
      - name: Slap
        do: [{verb: attack, amount: 5, times: 2}]
    # A foe faces left. E is the white of an eye, e its pupil and m the mouth.
    sprite: |
      ....RR....
      ..GGGGGG..
      .GWGGGGGg.
      .GeEGeEGg.
      GGGGGGGGgg
      GGmmmmGGgg
      GGGGGGGggg
`;

const BOSS = `
bosses:                   # each run draws one of the bosses
  leftovers:
    name: The Leftovers
    greeting: YOU SAID YOU WOULD FINISH ME TOMORROW.
    looks: filling        # a built-in foe's picture, in place of a sprite
    health: 750
    moves:
      - name: Reheat
        do: [{verb: give, status: fury, amount: 3}]
      - name: Repeat on you
        do: [{verb: attack, amount: 9, times: 2}]
`;

const EVENT = `
events:                   # bargains on the road
  picnic:
    name: The Picnic
    text: Nobody is minding the hamper, unless you count the wasps.
    options:
      - label: Brave the wasps
        do: [{verb: bleed, amount: 8}, {verb: offerRelics, rarity: common}]
      - label: Settle for a sandwich
        do: [{verb: heal, amount: 10}]
`;

/** `gift` is the id to start a run with. */
export const STARTERS = {
	follower: {text: FOLLOWER, gift: 'pieThrower'},
	relic: {text: RELIC, gift: 'luckySpoon'},
	minion: {text: MINION, gift: undefined},
	boss: {text: BOSS, gift: undefined},
	event: {text: EVENT, gift: undefined},
} as const;

export type Starter = keyof typeof STARTERS;

export const USUAL_STARTERS: readonly Starter[] = ['follower', 'relic'];

export function starterPack(name: string, starters: readonly Starter[]): string {
	return [
		'# A pack for The Uprising. Indent with spaces. docs/packs.md has every word that it can use.\n',
		stringify({format: PACK_FORMAT, name}),
		...starters.map(starter => STARTERS[starter].text),
	].join('');
}
