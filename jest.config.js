export default {
	roots: ['<rootDir>/__tests__', '<rootDir>/source', '<rootDir>/scripts'],
	testMatch: ['<rootDir>/__tests__/**/*.test.ts?(x)'],
	globalSetup: '<rootDir>/__tests__/support/global-set-up.js',
	extensionsToTreatAsEsm: ['.ts', '.tsx'],
	moduleNameMapper: {'^(\\.{1,2}/.*)\\.js$': '$1'},
	transform: {'\\.tsx?$': ['ts-jest', {useESM: true}]},
	// Jest leaves a core free by default, which on two cores means no workers at all.
	maxWorkers: '100%',
	watchman: false,
	testTimeout: 60_000,
};
