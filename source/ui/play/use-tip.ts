import {useEffect, useMemo} from 'react';
import type {GameName} from '../../domain/catalogue.js';
import {PRESENTERS} from '../games/presenters.js';
import {useNavigation} from '../shell/navigation.js';
import type {Asked} from './director.js';

/** A tip that suits this question and that the player has never had. */
export function useTip<Name extends GameName>(game: Name, asked: Asked<Name> | undefined): string | undefined {
	const {store} = useNavigation();
	const tip = useMemo(() => {
		const tips = asked ? (PRESENTERS[game].tips?.(asked.view) ?? []) : [];
		const seen = tips.length > 0 ? store.seen() : undefined;
		return tips.find(({id}) => !seen?.has(`hint:${id}`));
	}, [game, asked, store]);
	useEffect(() => {
		if (tip) store.markSeen(`hint:${tip.id}`);
	}, [tip, store]);
	return tip?.text;
}
