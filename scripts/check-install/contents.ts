import assert from 'node:assert/strict';

const NEEDED = /^(package\.json|README\.md|LICENSE|bin\/[\w-]+\.js|source\/.+\.tsx?|dist\/\w+\/\w+\.js(on)?)$/;

/** The package holds the launcher, the sources and their one bundle, and nothing else. */
export function checkContents(paths: readonly string[]): void {
	const strays = paths.filter(path => !NEEDED.test(path) || path.includes('.test.'));
	assert(strays.length === 0, `The package holds what it does not need: ${strays.join(', ')}`);
	const bundles = paths.filter(path => /^dist\/\w+\/game\.js$/.test(path));
	assert(bundles.length === 1, `The package holds ${bundles.length} bundles, not one.`);
}
