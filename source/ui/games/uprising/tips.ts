import {intentOf} from '../../../domain/uprising/fight/preview.js';
import {WAR_SCALE} from '../../../domain/uprising/numbers.js';
import {followerOf, isKnightsFight, standingFoes, tradeOf} from '../../../domain/uprising/queries.js';
import type {Fight, UprisingView} from '../../../domain/uprising/shapes.js';
import {RALLY} from '../../../narration/uprising/entry-text.js';
import type {Tip} from '../presenter.js';

const HARD_HIT = 8;

type Test = (view: UprisingView) => boolean;
type Lesson = Tip & {readonly when: Test};

const during =
	(phase: UprisingView['run']['phase'], also: Test = () => true): Test =>
	view =>
		view.run.phase === phase && also(view);

const fighting = (also: (fight: Fight, view: UprisingView) => boolean): Test =>
	during('fight', view => view.fight !== null && also(view.fight, view));

const offered = (kind: string): Test =>
	during('pick', ({run: {picks}}) => picks[0]?.kind === 'offers' && picks[0].offers[0]?.kind === kind);

/** The most pressing first. Each fits one row of the smallest screen. */
// prettier-ignore
export const LESSONS: readonly Lesson[] = [
	{id: 'duel', when: fighting(({kind}) => kind === 'duel'), text: 'Both swings are rolled already. Call one, then Swing (s) or Guard (g).'},
	{id: 'war', when: fighting(({kind}) => kind === 'war'), text: `In a war calls count ${WAR_SCALE} times. Who falls while leading is lost for good.`},
	{id: 'leader', when: fighting(({kind}) => kind === 'war'), text: 'The fighter you called last is your leader, whom the rival singles out.'},
	{id: 'led', when: fighting(({kind}) => kind === 'war'), text: 'Those who lead and live are promoted. Some blows on them pierce shields.'},
	{id: 'charge', when: fighting(({kind}) => kind === 'war'), text: 'A charge rolls about half your attack, which survivors raise each round.'},
	{id: 'line', when: fighting(({kind}) => kind === 'war'), text: 'Others who fall are only down for this war. Guard (g) holds the line.'},
	{id: 'boss', when: fighting(({kind}) => kind === 'boss'), text: 'It must be felled twice. No fleeing, and no candle will save you.'},
	{id: 'form', when: fighting(({kind}) => kind === 'boss'), text: 'Its second form rises without the burn or other statuses of the first.'},
	{id: 'call', when: fighting(({called}) => called.length === 0), text: 'Three of your clan step forward each turn. Call one with its number.'},
	{id: 'act', when: fighting(fight => isKnightsFight(fight) && fight.called.length > 0), text: 'Now Strike (s) or Guard (g). Then the foe makes the move that it shows.'},
	{id: 'columns', when: fighting(({called}) => called.length === 0), text: 'The columns are exact, if you make one call and then Strike or Guard.'},
	{id: 'eager', when: fighting(({hand}, {run}) => hand.some(id => followerOf(run, id).eager > 0)), text: 'Those you pass over grow eager. Each ↑ is a star for their next call.'},
	{id: 'saving', when: fighting(({hand}, {run}) => hand.some(id => followerOf(run, id).eager > 1)), text: 'Eagerness lasts from fight to fight. Save your best for when it counts.'},
	{id: 'glory', when: fighting((fight, {run}) => fight.turn > 1 && run.stage === 'raid'), text: 'A win promotes whoever you called last in its turn. ★ marks such a win.'},
	{id: 'rally', when: fighting(({turn, called}) => turn > 1 && called.length === 0), text: `${RALLY}.`},
	{id: 'undo', when: fighting(({undo}) => undo !== null), text: 'Try calls freely: u takes them back, until someone new steps forward.'},
	{id: 'more', when: fighting(({callsLeft}) => callsLeft > 1), text: '"1 left" means that one more call can follow. The columns leave it out.'},
	{id: 'flee', when: fighting(({kind, us}) => kind === 'minions' && us.health <= us.maxHealth / 4), text: 'A fall costs a candle and a follower. Fleeing only ends the raid.'},
	{id: 'pair', when: fighting(fight => standingFoes(fight).length > 1), text: 'You hit the front foe, listed first. Some archers reach the back one.'},
	{id: 'quick', when: fighting(({hand}, {content, run}) => hand.some(id => tradeOf(content, followerOf(run, id)).quick)), text: 'A quick call lets you call another, up to two of three or three of five.'},
	{id: 'read', when: fighting(({us, foes}) => [us, ...foes].some(({statuses}) => Object.values(statuses).some(Boolean))), text: 'Read any status, foe or follower in full with i, or by pointing at it.'},
	{id: 'guard', when: fighting((fight, view) => fight.kind !== 'war' && standingFoes(fight).some(who => (intentOf(view, who).hits[0] ?? 0) >= HARD_HIT)), text: 'A shield lasts one turn. Raise it when a big hit is coming.'},
	{id: 'pile', when: fighting(({turn}) => turn > 2), text: 'All step forward once before any does twice. c shows who is yet to come.'},
	{id: 'doors', when: during('doors'), text: 'Three acts of raid, camp, duel and war; then a last camp, and the boss.'},
	{id: 'wounds', when: during('doors', ({run}) => run.health < run.maxHealth), text: 'Camp heals only half your health. The last doors hold the rarest things.'},
	{id: 'map', when: during('doors'), text: 'A door leads straight on, or one lane aside. m shows the whole route.'},
	{id: 'recruit', when: offered('follower'), text: 'Your clan is your deck. Take those whose calls work together, or nobody.'},
	{id: 'families', when: offered('follower'), text: 'Archers and barbarians also fight your wars. Civilians never do.'},
	{id: 'relic', when: offered('relic'), text: 'A relic works for the rest of the run, in duels and wars too.'},
	{id: 'camp', when: during('camp', ({run}) => run.stage === 'camp'), text: 'Gear is for the duel, fighters for the war. A defeat costs a candle.'},
	{id: 'candles', when: during('aftermath', ({fight}) => fight?.outcome === 'lost'), text: 'Each defeat puts out a candle. With the last one, the run is over.'},
];

export function uprisingTips(view: UprisingView): Tip[] {
	return LESSONS.filter(({when}) => when(view)).map(({id, text}) => ({id: `uprising-${id}`, text}));
}
