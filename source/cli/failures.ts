export const EXIT = {done: 0, failed: 1, usageError: 2, interrupted: 130} as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** The command line is at fault. The message says what is wrong and, after a semicolon, how to fix it. */
export class UsageError extends Error {}

export function refuse(problem: string | undefined): void {
	if (problem !== undefined) throw new UsageError(problem);
}
