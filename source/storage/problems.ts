import {printable} from '../domain/text.js';

/**
 * Why a file gave nothing. Only a `damaged` file may be moved: `unreachable` says nothing of what is in it, and one
 * that is `notUnderstood` may be sound to another version.
 */
export type Failure = {
	readonly ok: false;
	readonly fault: 'missing' | 'unreachable' | 'damaged' | 'notUnderstood';
	/** A clause, such as "it is empty". */
	readonly reason: string;
};

export type Reading<Value> = {readonly ok: true; readonly value: Value} | Failure;

const CAUSES: Readonly<Record<string, string>> = {
	EACCES: 'permission is denied',
	EBUSY: 'another program is using the file',
	EDQUOT: 'the disk is full',
	EEXIST: 'a file stands where a folder should be',
	EFBIG: 'the system allows no file so large',
	EISDIR: 'it is a folder',
	ENAMETOOLONG: 'the name is too long',
	ENOENT: 'there is no such file or folder',
	ENOSPC: 'the disk is full',
	ENOTDIR: 'a file stands where a folder should be',
	EPERM: 'permission is denied',
	EROFS: 'the disk is read-only',
};

export function damaged(reason: string): Failure {
	return {ok: false, fault: 'damaged', reason};
}

export function notUnderstood(reason: string): Failure {
	return {ok: false, fault: 'notUnderstood', reason};
}

/** Thrown by a reader, with a clause, for a file that must be left alone. */
export class NotUnderstood extends Error {}

export function outOfReach(error: unknown): Failure {
	const missing = ['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '');
	return {ok: false, fault: missing ? 'missing' : 'unreachable', reason: causeOf(error)};
}

export function codeOf(error: unknown): string | undefined {
	return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** An error as a clause in plain words. */
export function causeOf(error: unknown): string {
	return CAUSES[codeOf(error) ?? ''] ?? String(error).replace(/^\w*Error: |\.$/g, '');
}

export function cannotRead(path: string, {reason}: Failure): string {
	return printable(`Cannot read ${path}: ${reason}.`);
}

export function cannotWrite(path: string, reason: string): string {
	return printable(`Cannot write ${path}: ${reason}.`);
}

/** For housekeeping that may fail with no harm done. */
export function quietly<Result>(action: () => Result): Result | undefined {
	try {
		return action();
	} catch {
		return undefined;
	}
}
