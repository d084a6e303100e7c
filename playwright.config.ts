import { existsSync } from 'node:fs';
import { defineConfig } from '@playwright/test';
import { findBrowser } from './lib/pdf/find-browser';

// Debian's Chromium without its tabs and toolbars, which take half of the work of opening a page.
const headlessShell = '/usr/bin/chromium-headless-shell';

const disabledFeatures = [
  // Chrome loads these hidden pages for each window, and each test opens a window.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // These make new frames and processes ahead of need, or at every page.
  'RenderDocument,SpareRendererForSitePerProcess,ProactivelySwapBrowsingInstance,InitialWebUI,WebUIReloadButton',
  // Chrome heeds only the last --disable-features, so Playwright's own list is repeated.
  'AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints',
  'PaintHolding,PreconnectToSearch,SuppressFullscreenFromUnfocusedView,TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning,msEdgeUpdateLaunchServicesPreferredVersion,msForceBrowserSignIn',
].join();

export const DESKTOP = { width: 1280, height: 800 };

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/seed-demo.ts',
  outputDir: process.env.E2E_OUTPUT_DIR ?? 'test-results',
  // A second worker would need its own portal and browser, and warming those up costs more than it saves.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 240_000,
  expect: { timeout: 45_000 },
  use: {
    viewport: DESKTOP,
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: !process.env.BROWSER_PATH && existsSync(headlessShell) ? headlessShell : findBrowser(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        // A page lives for a moment, so its scripts are compiled whole and once, and never optimised to the full.
        '--blink-settings=v8CacheOptions=4',
        '--js-flags=--no-turbofan',
        '--disable-site-isolation-trials',
        `--disable-features=${disabledFeatures}`,
      ],
    },
  },
});
