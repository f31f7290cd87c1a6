export default {
	testMatch: ['<rootDir>/__tests__/**/*.test.ts?(x)'],
	extensionsToTreatAsEsm: ['.ts', '.tsx'],
	moduleNameMapper: {'^(\\.{1,2}/.*)\\.js$': '$1'},
	transform: {'\\.tsx?$': ['ts-jest', {useESM: true}]},
	modulePathIgnorePatterns: ['<rootDir>/dist'],
	testTimeout: 60_000,
};
