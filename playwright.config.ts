import { defineConfig } from '@playwright/test';
import { findBrowser } from './lib/pdf/find-browser';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/demo-portal.ts',
  outputDir: process.env.E2E_OUTPUT_DIR ?? 'test-results',
  // The specs share one portal, and change its data.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 240_000,
  expect: { timeout: 45_000 },
  use: {
    baseURL: process.env.E2E_BASE_URL,
    viewport: { width: 1280, height: 800 },
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser(), args: ['--disable-gpu', '--disable-quic'] },
  },
});
