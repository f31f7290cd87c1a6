import {currentBundle, ROOT} from '../../bin/launch.js';

/** Bundles once, or every test that starts the game at the same moment would. */
export default async function setUp() {
	// A source that does not compile should fail the tests that run it, and no others.
	await currentBundle(ROOT).catch(error => console.warn(`\n${error.message}`));
}
