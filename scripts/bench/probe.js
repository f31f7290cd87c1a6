// Loaded into the game under test. On SIGUSR2 it appends what the process has used so far to a file.

import {subscribe} from 'node:diagnostics_channel';
import {appendFileSync} from 'node:fs';

const used = {frames: 0, changed: 0, bytes: 0};

subscribe('crumbfall:frame', frame => {
	used.frames++;
	if (frame.length > 0) used.changed++;
	used.bytes += frame.length;
});

process.on('SIGUSR2', () => {
	const {user, system} = process.cpuUsage();
	const peakMemory = process.resourceUsage().maxRSS * 1024;
	const reading = {...used, time: performance.now(), cpu: (user + system) / 1000, peakMemory};
	globalThis.gc?.();
	appendFileSync(process.env.BENCH_READINGS, `${JSON.stringify({...reading, heap: process.memoryUsage().heapUsed})}\n`);
});
