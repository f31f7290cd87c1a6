/** @param {number} pid */
export function isRunning(pid) {
	try {
		// Signal 0 only asks.
		return process.kill(pid, 0);
	} catch (error) {
		return /** @type {NodeJS.ErrnoException} */ (error).code === 'EPERM';
	}
}
