import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

const source = (path: string): string => resolve(import.meta.dirname, 'src', path)
const alias = { '@shared': source('shared') }

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      // The command line runs on plain Node, which may be older than the one inside Electron.
      target: 'node22.12',
      rolldownOptions: { input: { index: source('main/index.ts'), cli: source('main/hosts/cli/index.ts') } },
    },
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload must be one CommonJS file that requires nothing but `electron`.
    build: {
      externalizeDeps: false,
      rolldownOptions: {
        input: { preload: source('main/preload.ts') },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    resolve: { alias },
    plugins: [vue()],
    build: {
      // The browser host shows this page in whatever browser the GM has, not only Electron's Chromium.
      target: 'es2022',
      minify: true,
      rolldownOptions: { input: ['index', 'players', 'seat'].map((page) => source(`renderer/${page}.html`)) },
      // The page is read from the local disk, so splitting it would gain nothing.
      chunkSizeWarningLimit: 2000,
      // The page's content security policy allows no data: URLs.
      assetsInlineLimit: 0,
    },
  },
})
