import type {Player} from './player.js';

export interface Battle {
	/** Deals gear afresh. An error after the first swing. */
	assignGears(): void;
	/** Hands out weapons afresh. An error after the first swing. */
	assignWeapons(): void;
	/** Takes the current player's turn, without passing it, and says what happened. */
	attack(): string;
	switchPlayer(): void;
	getBattleStatus(): string;
	getRoundInfo(): string;
	isOver(): boolean;
	/** Nobody while the battle lasts, or when it is drawn. */
	getWinner(): Player | undefined;
}
