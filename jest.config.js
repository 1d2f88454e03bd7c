import { availableParallelism } from 'node:os';

export default {
  testEnvironment: 'node',
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  globalSetup: '<rootDir>/__tests__/support/build-bundle.js',
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/clean-up.js'],
  // Many tests spend part of their time waiting, for a retry or a timeout.
  maxWorkers: availableParallelism() + 1,
  testTimeout: 120_000,
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/interop'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '^.+\\.ts$': '<rootDir>/__tests__/support/transform.js' },
};
