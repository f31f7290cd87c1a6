// Yoga's own entry awaits its WebAssembly as it is imported. A script cannot, and V8 keeps compiled code only for scripts.

import {loadYoga, type Yoga} from 'yoga-layout/load';

let yoga: Yoga;

export {yoga as default};

/** Must be done before Ink first renders. */
export async function prepareYoga(): Promise<void> {
	yoga = await loadYoga();
}
