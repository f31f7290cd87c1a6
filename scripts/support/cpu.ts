/** The CPU time of all this process's threads so far. A busy machine disturbs it less than it does the clock. */
export function cpuMilliseconds(): number {
	const {user, system} = process.cpuUsage();
	return (user + system) / 1000;
}
