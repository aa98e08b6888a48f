import { defineConfig } from '@playwright/test'
import { findChromium, isRoot } from './scripts/chromium.js'

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    screenshot: 'only-on-failure',
    // Chromium refuses to start its sandbox as root; everyone else keeps it.
    launchOptions: { executablePath: findChromium(), chromiumSandbox: !isRoot() },
  },
})
