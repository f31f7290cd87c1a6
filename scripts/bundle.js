import {currentBundle, ROOT} from '../bin/launch.js';

try {
	console.log(await currentBundle(ROOT));
} catch (error) {
	console.error(error instanceof Error ? error.message : error);
	process.exitCode = 1;
}
