# yaml-language-server: $schema=pack.schema.json
#
# An example with every kind of entry. To play it:
#   crumbfall uprising --pack docs/wild-yeast.yaml --start-with brewer
format: 1
name: Wild Yeast
about: Yeast doubles every turn, and at 16 it bursts. Plant it early and live to see it. The bread has some too.

statuses:
  yeast:
    name: Yeast
    harmful: true
    rules:
      - on: turnStart
        if: {count: stacks, atLeast: 16}
        do:
          - {verb: lose, amount: {per: stacks}}
          - {verb: clear, status: yeast}
      - on: turnEnd
        do: [{verb: give, status: yeast, amount: {per: stacks}, to: self}]

trades:
  brewer:
    name: Brewer
    family: civilian
    rarity: common
    build: yeast
    rules:
      - on: call
        do: [{verb: give, status: yeast, amount: 4}]
    sprite: |
      ..GGGG.....
      .GGGGgg....
      .HFFFF..WWW
      .HFkFk..YYy
      .HHHHH.FYYy
      .XXHHXX.YYy
      .FXNNX.....
      ..NNNn.....
      ..s..s.....
      ..NN.NN....
  kneader:
    name: Kneader
    family: barbarian
    rarity: uncommon
    build: yeast
    rules:
      - on: call
        do:
          - {verb: give, status: shield, amount: 4}
          - {verb: give, status: yeast, amount: {per: yeast, plus: 1}}
    sprite: |
      ...RRRRr....
      ..RRWRRRr...
      ...FFFF.....
      ...FkFk.....
      ...fFFF..MM.
      .FFXWWXFMMMT
      .FfXWWXfMMTT
      ...WWWW.....
      ...s..s.....
      ..NN..NN....
  sporeCatcher:
    name: Spore-catcher
    family: archer
    rarity: rare
    build: yeast
    quick: true
    rules:
      - on: call
        do: [{verb: give, status: yeast, amount: 1, to: all}]
      - on: hit
        do: [{verb: give, status: yeast, amount: 2}]
    sprite: |
      ..TTTT..WWW
      TTTTTTTW.YW
      .HFFFF..WWW
      .HFkFk..N..
      ..fFFF..N..
      .XXXXXXFN..
      .FXYXx..N..
      ..xxxx.....
      ..s..s.....
      ..NN.NN....

relics:
  motherDough:
    name: Mother Dough
    rarity: uncommon
    build: yeast
    rules:
      - on: fightStart
        do: [{verb: give, status: yeast, amount: {per: growth, plus: 1}, to: all}]
      - on: won
        if: {fight: [elite, duel, war]}
        do: [{verb: grow, amount: 1}]
    sprite: |
      ..MMM..
      .MWMMT.
      MkMMkMT
      MMMMMTT
      BBBBBBb
      .BWBWb.
      ..Bbb..
  teaTowel:
    name: Damp Tea Towel
    rarity: common
    build: yeast
    rules:
      - on: guarded
        do:
          - {verb: clear, status: yeast, to: self}
          - {verb: give, status: yeast, amount: 3}
    sprite: |
      RWRWRWR
      WRWRWRW
      RWRWRWR
      WRWRWRW
      RWR.RWR
      .C.....
      .....C.

minions:
  crumpet:
    name: Crumpet
    act: 1
    health: 26
    moves:
      - name: Breathe on you
        do: [{verb: give, status: yeast, amount: 1}, {verb: attack, amount: 2}]
      - &butter
        name: Butter
        do: [{verb: attack, amount: 5}]
      - *butter
      - *butter
    sprite: |
      .....YYy.....
      ..TTTYYyTTT..
      .TnTTTnTTnTN.
      TTTTnTTTTTTTN
      MMeEMMeEMMMMT
      MMEEMMEEMMMTT
      MMMmmmmMMMTTT
      .TTTTTTTTTNN.
  doughBall:
    name: Dough Ball
    health: 14
    moves:
      - name: Bounce
        do: [{verb: attack, amount: 4}]
    sprite: |
      ..MMMM..
      .MWMMMT.
      MeEMeEMT
      MMMMMMTT
      MMmmMMTT
      .TTTTTT.

elites:
  panettone:
    name: Panettone
    act: 2
    health: 105
    moves:
      - name: Bud
        do: [{verb: summon, minion: doughBall}, {verb: attack, amount: 6}]
      - name: Regift
        do: [{verb: attack, amount: 12}]
      - name: Currant affairs
        do: [{verb: attack, amount: 3, times: 4}]
    sprite: |
      ....OOOOOO....
      ..OOTOOvOOOo..
      .OOvOOOOOOvOo.
      OOOOOOvOOOOOoo
      OOOOOOOOOOOooo
      .TkkTTTkkTTTN.
      .TeETTTeETvTN.
      .TTTTTTTTTTTN.
      .TTmWmWmTTTNN.
      .RRRRRRRRRRrr.
      .RYRRYRRYRRYr.
      .RRRRRRRRRRrr.

bosses:
  greatLoaf:
    name: The Great Loaf
    greeting: I HAVE NOTHING LEFT TO PROVE.
    health: 850
    # It feeds on yeast of its own, and you may put that to use.
    rules:
      - on: attacking
        do: [{verb: add, amount: {per: yeast, of: self, times: 0.5}}]
    moves:
      - name: Prove
        do: [{verb: give, status: yeast, amount: 4, to: self}, {verb: attack, amount: 8}]
      - name: Bud
        do: [{verb: summon, minion: doughBall}, {verb: attack, amount: 10}]
      - name: Knock back
        do: [{verb: attack, amount: 9, times: 2}]
      - name: Spores
        do: [{verb: give, status: yeast, amount: 2}, {verb: give, status: fury, amount: 3}]
    sprite: |
      .......OOOOOOOOOO.......
      ....OOOOMOOOOMOOOOoo....
      ..OOOOOMMOOOMMOOOMOooo..
      .OOOOOMMOOOMMOOOMMOOooo.
      OOOOOOMOOOOMOOOOMOOOoooo
      OOOOOOOOOOOOOOOOOOOooooo
      .ooOOOOOOOOOOOOOOOooooo.
      ..TkkTTTTTTTkkTTTTTNNN..
      ..TTkkkTTTkkkTTTTTTNNN..
      ..TTIIkTTTkIITTTTTTNNN..
      ..TTIITTTTTIITTTTTTNNN..
      ..TTTTTTTTTTTTTTTTTNNN..
      ..TTmWmWmWmWmWTTTTNNNN..
      ..TTmmmmmmmmmmTTTTNNNN..
      ..TTTTTTTTTTTTTTTNNNNN..
      .SSSSSSSSSSSSSSSSSSssss.
      ..sssssssssssssssssddd..

events:
  airingCupboard:
    name: The Airing Cupboard
    text: It is warm, it is dark, and something on the top shelf has pushed the lid off its bowl.
    options:
      - label: Reach up and feed it
        do: [{verb: bleed, amount: 12}, {verb: find, relic: motherDough}]
      - label: Wake the lodger
        do: [{verb: spend, amount: 15}, {verb: recruit, trade: kneader}]
      - label: Nap on the towels
        do: [{verb: heal, amount: 8}]
    sprite: |
      NNNNNNNNNNNn
      NkkkkkMMkkkn
      NkkkMMWMMTkn
      NkkMMkMkMMTn
      NkkkBBBBbMkn
      NTTTTTTTTMTn
      NkRRRkkkkkkn
      NkWWWkCCCCkn
      NkRRRkWWWWkn
      NTTTTTTTTTTn
      NkkOOOOookkn
      NNNNNNNNNNNn

change:
  knights:
    duncan:
      clan: [pikeman, pikeman, poacher, potwasher, brewer, shieldmaiden]

withdraw:
  minions: [eclair] # the Crumpet takes its place
