import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import importSort from 'eslint-plugin-simple-import-sort';
import globals from 'globals';
import typescript from 'typescript-eslint';

const folder = name => `^(\\.\\./)+${name}/`;
const react = '^(react|ink)($|[/-])';
const frontEnds = [folder('ui'), folder('plain'), folder('cli'), react, '^inquirer'];

/** What each folder of source/ never imports; docs/architecture.md gives the reasons. */
const forbiddenImports = {
	domain: [...frontEnds, folder('(analysis|narration|storage|terminal|stage)'), '^(?!\\.|zod$|pure-rand/)'],
	analysis: [...frontEnds, folder('(stage|terminal)')],
	narration: frontEnds,
	storage: frontEnds,
	terminal: [...frontEnds, folder('(domain|analysis|narration|storage|stage)')],
	stage: frontEnds,
	packs: frontEnds,
	ui: [folder('plain'), folder('cli')],
	plain: [folder('ui'), folder('cli'), react],
};

export default typescript.config(
	{ignores: ['dist', 'coverage']},
	js.configs.recommended,
	{languageOptions: {globals: globals.node}, rules: {eqeqeq: 'error'}},
	{
		plugins: {'import-sort': importSort},
		// One block: Node's own, then packages, then ours from far to near.
		rules: {'import-sort/imports': ['error', {groups: [['^node:', '^[^.]', '^\\.']]}], 'no-duplicate-imports': 'error'},
	},
	{files: ['__tests__/**/*.{ts,tsx}'], extends: [typescript.configs.recommended]},
	{
		files: ['{source,scripts}/**/*.{ts,tsx}'],
		extends: [typescript.configs.strictTypeChecked],
		languageOptions: {parserOptions: {projectService: true}},
		rules: {
			'@typescript-eslint/explicit-function-return-type': ['error', {allowExpressions: true}],
			'@typescript-eslint/restrict-template-expressions': ['error', {allowNumber: true}],
			'@typescript-eslint/no-confusing-void-expression': ['error', {ignoreArrowShorthand: true}],
			'@typescript-eslint/switch-exhaustiveness-check': ['error', {considerDefaultExhaustiveForUnions: true}],
		},
	},
	{
		files: ['source/ui/**'],
		plugins: {'react-hooks': reactHooks},
		rules: {'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error'},
	},
	...Object.entries(forbiddenImports).map(([name, patterns]) => ({
		files: [`source/${name}/**`],
		rules: {
			'no-restricted-imports': [
				'error',
				{patterns: patterns.map(regex => ({regex, message: `${name}/ must not depend on this.`}))},
			],
		},
	})),
	{
		files: ['source/**'],
		ignores: ['source/domain/seed.ts'],
		rules: {
			'no-restricted-properties': ['error', {object: 'Math', property: 'random', message: 'Roll dice instead.'}],
		},
	},
	{
		files: ['source/domain/**', 'source/stage/**'],
		rules: {'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'console', 'setTimeout']},
	},
);
