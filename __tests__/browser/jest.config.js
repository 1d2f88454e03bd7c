import config from '../../jest.config.js';

const { maxWorkers: _, testTimeout, ...shared } = config;

export default {
  testTimeout,
  projects: ['chromium', 'firefox'].map((name) => ({
    ...shared,
    displayName: name,
    rootDir: `${import.meta.dirname}/../..`,
    testMatch: ['<rootDir>/__tests__/browser/*.browser.ts'],
    globals: { BROWSER: name },
  })),
};
