import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: { '@shared': resolve(import.meta.dirname, 'src/shared') } },
  // Every commit waits for the disk, which a busy machine can make slow.
  test: { include: ['src/**/*.test.ts'], testTimeout: 30_000 },
})
