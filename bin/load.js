// Compiling the game takes longer than starting it, so what V8 has compiled is kept for the next start. Node's own
// compile cache needs Node 22, and is written before a module has run, when hardly any of its functions are compiled.
import {accessSync, constants, readFileSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {dirname, join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {Script} from 'node:vm';
import {crc32} from 'node:zlib';
import {attempt, GAME, makeFolder, userCache} from './bundles.js';

const CHECKSUM_BYTES = 4;

/** @param {string} bundle */
async function compiledCodePath(bundle) {
	const isWritable = attempt(() => accessSync(bundle, constants.W_OK) ?? true);
	const folder = isWritable ? bundle : await userCache();
	return folder && join(folder, 'compiled.cache');
}

/**
 * V8 refuses the code of another V8, but would run code that is torn, or made from another source of the same length.
 * @param {Buffer} code
 * @param {Buffer} source
 */
function checksumOf(code, source) {
	const checksum = Buffer.alloc(CHECKSUM_BYTES);
	checksum.writeUInt32BE(crc32(code, crc32(source)));
	return checksum;
}

/**
 * @param {string} path
 * @param {Buffer} source
 */
function readCompiledCode(path, source) {
	const file = readFileSync(path);
	const code = file.subarray(0, -CHECKSUM_BYTES);
	return checksumOf(code, source).equals(file.subarray(-CHECKSUM_BYTES)) ? code : undefined;
}

/**
 * The game calls `keepCompiledCode` when it has run all that a start needs.
 * @param {string} bundle
 */
export async function loadGame(bundle) {
	const filename = join(bundle, GAME);
	const source = readFileSync(filename);
	const path = await compiledCodePath(bundle);
	const cachedData = path ? attempt(() => readCompiledCode(path, source)) : undefined;
	// The bundle is ASCII, and Latin-1 needs no decoding.
	const script = new Script(source.toString('latin1'), {filename, cachedData});
	const game = {exports: {}};
	script.runInThisContext()(game, createRequire(filename), pathToFileURL(filename).href);
	if (typeof game.exports.main !== 'function') throw new Error('source/cli/main.ts exports no main');

	function keepCompiledCode() {
		if (!path || (cachedData && !script.cachedDataRejected)) return;
		const code = script.createCachedData();
		attempt(() => {
			makeFolder(dirname(path));
			writeFileSync(path, Buffer.concat([code, checksumOf(code, source)]));
		});
	}
	return {main: game.exports.main, keepCompiledCode};
}
