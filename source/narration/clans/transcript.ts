import type {BeatOf} from '../../domain/catalogue.js';
import {Clan} from '../../domain/clans/clan.js';
import {
	civiliansOf,
	fightersOf,
	healthOf,
	livingOf,
	powerOf,
	restoreCitizen,
	stands,
} from '../../domain/clans/roster.js';
import type {ClanState, ClanView} from '../../domain/clans/shapes.js';
import {describeAttack, describeWipeOut, worldOf} from '../../domain/clans/world.js';
import {itemAt} from '../../domain/lists.js';
import {counted} from '../../domain/words.js';

export function clanTranscript({event, after}: BeatOf<'clans'>): string[] {
	const nameAt = (place: number): string => itemAt(after.clans, place).name;
	switch (event.type) {
		case 'muster':
			return listing(after);
		case 'attack':
			return [describeAttack(nameAt(event.attacker), nameAt(event.defender)), '', ...listing(after)];
		case 'wipedOut':
			return [describeWipeOut(nameAt(event.clan)), '', ...listing(after)];
		case 'warOver':
			return [];
	}
}

/** The listing follows an attack's last message, so there is none while a wipe-out is still to be told. */
function listing({clans}: ClanView): string[] {
	if (clans.some(clan => !clan.wipedOut && !stands(clan))) return [];
	const world = worldOf(clans.filter(stands).map(clan => Clan.restore(clan)));
	return [...world.toString().split('\n'), ''];
}

/** Numbered as the choices are, so that `1-3` can be read off it. */
export function clanStatus({attacks, clans}: ClanView): string[] {
	const rows = clans.flatMap((clan, place) => [
		`${place + 1}. Clan ${clan.name}: ${strengthOf(clan)}.`,
		...livingOf(clan).map(fighter => `  ${restoreCitizen(fighter).toString()}`),
	]);
	return [`${counted(attacks, 'attack')} so far.`, ...rows];
}

export function strengthOf(clan: ClanState): string {
	const living = livingOf(clan);
	if (living.length === 0) return 'wiped out';
	return [
		`${living.length} of ${counted(fightersOf(clan).length, 'fighter')} alive`,
		counted(civiliansOf(clan), 'civilian'),
		`total health ${healthOf(clan)}`,
		`total attack power ${powerOf(clan)}`,
	].join(', ');
}
