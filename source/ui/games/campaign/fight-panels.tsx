import {Box} from 'ink';
import type {ReactNode} from 'react';
import {describeHabit, FOES} from '../../../domain/campaign/content/foes.js';
import {KNIGHTS} from '../../../domain/campaign/content/knights.js';
import {MOVES} from '../../../domain/campaign/content/moves.js';
import {RELICS} from '../../../domain/campaign/content/relics.js';
import {moveOf, nextStep} from '../../../domain/campaign/foes.js';
import {relicsAtWork, verbsOf} from '../../../domain/campaign/preview.js';
import type {CampaignView, Door, Fight} from '../../../domain/campaign/shapes.js';
import {counted} from '../../../narration/words.js';
import {PAINTS, sideColour} from '../../../stage/kit/palette.js';
import {type Extent, inside, Panel} from '../../parts/panel.js';
import {usePalette} from '../../shell/contexts.js';
import {healthBar} from '../../text/bar.js';
import {bold, firstFitting, joined, quiet, type Row, row, tint} from '../../text/row.js';
import {wrap} from '../../text/wrap.js';
import {haulInWords, rewardPart} from './spoils.js';

const KNIGHT_SHARE = 0.4;

type Props = Extent & {readonly view: CampaignView};

/** The knight, beside the foe, the doors or what the raid came to. */
export function FightPanels({view, width, height}: Props): ReactNode {
	const left = Math.round(KNIGHT_SHARE * width);
	const right = {width: width - left, height};
	const record = view.acts[view.act - 1]?.raid;
	const beside = (): ReactNode => {
		if (view.phase === 'doors' && view.raid) return <DoorsPanel doors={view.raid.doors} {...right} />;
		if (view.phase === 'raidOver' && record) {
			return (
				<Panel {...right} title={quiet('The raid is over')} rows={wrap(haulInWords(record), inside(right).width)} />
			);
		}
		return view.fight && <FoePanel view={view} fight={view.fight} {...right} />;
	};
	return (
		<Box>
			<KnightPanel view={view} width={left} height={height} />
			{beside()}
		</Box>
	);
}

function KnightPanel({view, ...extent}: Props): ReactNode {
	const {knight} = view;
	const {width} = inside(extent);
	return (
		<Panel
			{...extent}
			title={bold(sideColour(usePalette(), 0), KNIGHTS[knight.id].name)}
			aside={knight.stored > 0 && bold(PAINTS.C, `${knight.stored} stored`)}
			rows={[healthBar('knight', knight.health, knight.maxHealth, width), relicRow(view, width)]}
		/>
	);
}

/** The relics that count this turn come first, and are starred. */
function relicRow(view: CampaignView, width: number): Row {
	const {relics, knight, phase, fight} = view;
	if (relics.length === 0) return row(quiet('No relics yet'));
	const fighting = phase === 'fight' && fight !== null && fight.foe.health > 0 && knight.health > 0;
	const working = new Set(fighting ? verbsOf(view).flatMap(verb => relicsAtWork(view, verb)) : []);
	const lit = [...working].map(relic => tint('gold', `★${RELICS[relic].name}`));
	const idle = relics.filter(relic => !working.has(relic)).map(relic => quiet(RELICS[relic].name));
	const rest = idle.length > 0 && quiet(lit.length > 0 ? `+${idle.length}` : counted(idle.length, 'relic'));
	return firstFitting(
		width,
		joined([...lit, ...idle], quiet(', ')),
		joined([...lit, rest], ' '),
		tint('gold', `★${lit.length} of ${relics.length} relics at work`),
	);
}

function FoePanel({view, fight, ...extent}: Props & {readonly fight: Fight}): ReactNode {
	const {foe, intent, next, reward} = fight;
	const {width} = inside(extent);
	const id = `${view.act} ${view.raid?.depth ?? 0} ${next.length}`;
	const threat = bold(MOVES[intent.move].hurts ? 'bad' : 'strong', MOVES[intent.move].describe(intent.amount));
	const then = MOVES[moveOf({...foe, step: nextStep(foe)})].label.toLowerCase();
	const toCome = next.length > 0 && quiet(`${next.length} more to come`);
	return (
		<Panel
			{...extent}
			title={row(bold(PAINTS.P, FOES[foe.kind].name), view.step === 'raid' && quiet(` level ${foe.level}`))}
			aside={view.step === 'raid' ? rewardPart(reward) : toCome}
			rows={[healthBar(id, foe.health, foe.maxHealth, width), row(quiet(describeHabit(foe.kind)))]}
			footer={foe.health > 0 && firstFitting(width - 2, row(threat, quiet(` · then: ${then}`)), threat)}
		/>
	);
}

function DoorsPanel({doors, ...extent}: Extent & {readonly doors: readonly Door[]}): ReactNode {
	const rows = doors.map(({kind}, place) => row(quiet(`${place + 1} `), describeHabit(kind)));
	return <Panel {...extent} title={quiet('Behind the doors')} rows={rows} />;
}
