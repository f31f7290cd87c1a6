import * as z from 'zod';
import {packShape} from '../domain/uprising/packs/format.js';

/** For editors. Draft 7 is the latest that they all know. It cannot tell whether a name exists. */
export function packSchema(): object {
	return {title: 'A pack for Crumbfall', ...z.toJSONSchema(packShape, {target: 'draft-7', io: 'input', reused: 'ref'})};
}
