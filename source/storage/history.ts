import {existsSync, readdirSync} from 'node:fs';
import {join} from 'node:path';
import * as z from 'zod';
import {RULES} from '../domain/catalogue.js';
import type {Session} from '../domain/session.js';
import {writeText} from './files.js';
import {checked, type Fields, readStored, textOf} from './format.js';
import {summaryIn} from './game-file.js';
import type {Notices} from './notices.js';
import {quietly} from './problems.js';
import {replayText} from './replays.js';
import {GAME_ID, gameShape, perGame, setupShape, type Summary, type Ticket, ticketShape, timeShape} from './shapes.js';

const indexShape = z.object({games: z.array(z.custom<Fields>())});
const entryShape = perGame(game =>
	z.object({...ticketShape.shape, ...setupShape(game).shape, time: timeShape, result: RULES[game].shapes.result}),
);

/**
 * The finished games. The folder of replays is the truth and the index only spares reading them all, so copies need
 * no lock: whatever one of them leaves out of the index, the next reader finds in the folder.
 */
export class History {
	readonly #folder: string;
	readonly #index: string;
	readonly #notices: Notices;
	#known: Map<string, Summary> | undefined;

	constructor(home: string, notices: Notices) {
		this.#folder = join(home, 'replays');
		this.#index = join(home, 'history.json');
		this.#notices = notices;
	}

	pathOf(id: string): string {
		return join(this.#folder, `${id}.json`);
	}

	has(id: string): boolean {
		return existsSync(this.pathOf(id));
	}

	/** Whether the replay was stored. */
	add(session: Session, time: string, ticket: Ticket): boolean {
		return this.#notices.writing(() => writeText(this.pathOf(ticket.id), replayText(session, time, ticket)));
	}

	/** The latest first. */
	games(): Summary[] {
		const known = this.#known ?? this.readIndex();
		const games = this.ids().flatMap(id => known.get(id) ?? this.summarise(id) ?? []);
		games.sort((one, other) => (one.time === other.time ? 0 : one.time < other.time ? 1 : -1));
		if (games.length !== known.size || games.some(game => !known.has(game.id))) this.writeIndex(games);
		this.#known = byId(games);
		return games;
	}

	private ids(): string[] {
		const names = quietly(() => readdirSync(this.#folder)) ?? [];
		return names
			.flatMap(name => (name.endsWith('.json') ? name.slice(0, -'.json'.length) : []))
			.filter(id => GAME_ID.test(id));
	}

	private summarise(id: string): Summary | undefined {
		const replay = readStored(this.pathOf(id), 'replay', summaryIn);
		this.#notices.makeWay(this.pathOf(id), replay);
		return replay.ok ? {...replay.value, id} : undefined;
	}

	private readIndex(): Map<string, Summary> {
		const index = readStored(this.#index, 'history', file =>
			checked(indexShape, file).games.map(entry => checked(entryShape(checked(gameShape, entry['game'])), entry)),
		);
		this.#notices.makeWay(this.#index, index);
		return byId(index.ok ? index.value : []);
	}

	private writeIndex(games: readonly Summary[]): void {
		const there = readStored(this.#index, 'history', () => undefined);
		if (this.#notices.makeWay(this.#index, there)) quietly(() => writeText(this.#index, textOf('history', {games})));
	}
}

function byId(games: readonly Summary[]): Map<string, Summary> {
	return new Map(games.map(game => [game.id, game]));
}
