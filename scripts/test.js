import {spawnSync} from 'node:child_process';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {installDependencies} from '../bin/dependencies.js';

const root = fileURLToPath(new URL('..', import.meta.url));
installDependencies(root, {forDevelopment: true});

// Ink and chalk read these on import, and frames must not depend on where the tests run.
const env = {...process.env, FORCE_COLOR: '3', COLORTERM: 'truecolor', NODE_ENV: 'test'};
for (const name of ['CI', 'CONTINUOUS_INTEGRATION', 'DEV', 'NO_COLOR']) delete env[name];

const jest = join(root, 'node_modules', 'jest', 'bin', 'jest.js');
const flags = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
const {status} = spawnSync(process.execPath, [...flags, jest, ...process.argv.slice(2)], {
	cwd: root,
	env,
	stdio: 'inherit',
});
process.exitCode = status ?? 1;
