import {spawnSync} from 'node:child_process';
import {join} from 'node:path';
import {installDependencies} from '../bin/dependencies.js';
import {ROOT} from '../bin/launch.js';

await installDependencies(ROOT, {forDevelopment: true}).catch(error => {
	console.error(error.message);
	process.exit(1);
});

// Ink and chalk read these on import, and frames must not depend on where the tests run.
const env = {...process.env, FORCE_COLOR: '3', COLORTERM: 'truecolor', NODE_ENV: 'test'};
for (const name of ['CI', 'CONTINUOUS_INTEGRATION', 'DEV', 'NO_COLOR']) delete env[name];

const jest = join(ROOT, 'node_modules', 'jest', 'bin', 'jest.js');
const flags = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
const {status} = spawnSync(process.execPath, [...flags, jest, ...process.argv.slice(2)], {
	cwd: ROOT,
	env,
	stdio: 'inherit',
});
process.exitCode = status ?? 1;
