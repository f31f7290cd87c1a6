import type {Settings} from '../storage/settings.js';
import type {Look} from '../terminal/look.js';

/** What the terminal says it can show, as the player's settings overrule it. */
export function lookFor(detected: Look, {colours, ascii}: Settings): Look {
	return {depth: colours === 'auto' ? detected.depth : colours, ascii: ascii || detected.ascii};
}
