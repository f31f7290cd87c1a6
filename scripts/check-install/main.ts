// Installs Crumbfall by every route in docs/install.md, outside the checkout, and plays a game with each copy.
import {makeTemporaryFolder, removeFolder} from '../support/environment.js';
import {CAN_FORBID_WRITING} from '../support/read-only.js';
import {type Route, ROUTES} from './routes.js';
import {openSandbox, type Sandbox} from './sandbox.js';

async function follow(name: string, route: Route, sandbox: Sandbox): Promise<void> {
	try {
		for await (const check of route(sandbox)) console.log(`ok      ${check}`);
	} catch (error) {
		console.error(`FAILED  ${name}: ${error instanceof Error ? error.message : String(error)}`);
		process.exitCode = 1;
	}
}

const folder = makeTemporaryFolder();
try {
	const sandbox = await openSandbox(folder);
	await Promise.all(Object.entries(ROUTES).map(([name, route]) => follow(name, route, sandbox)));
	if (!CAN_FORBID_WRITING) console.log('skipped read-only folders, which this platform lacks');
} finally {
	removeFolder(folder);
}
