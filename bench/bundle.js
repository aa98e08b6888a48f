import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'vite'
import { ROOT, run } from '../scripts/run.js'

/** Files that find things beside themselves must go on looking where their source is. */
const keepPlaces = {
  name: 'keep-places',
  transform: (code, id) =>
    code
      .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id).href))
      .replaceAll('import.meta.dirname', JSON.stringify(dirname(id))),
}

/**
 * Bundles a folder's entries as the app is bundled, and runs the first with this process's arguments.
 * A module runner would put a getter behind every import, and that would be measured too.
 */
export async function runBundled(folder, entries) {
  const outDir = join(ROOT, 'node_modules/.cache/manaboard', folder)
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    plugins: [keepPlaces],
    resolve: { alias: { '@shared': join(ROOT, 'src/shared') } },
    build: {
      ssr: true,
      target: 'node22.12',
      outDir,
      rolldownOptions: {
        input: entries.map((entry) => join(ROOT, folder, `${entry}.ts`)),
        output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
      },
    },
  })
  // By name, because npm's PATH leads to the bundled Node even if it was installed a moment ago.
  if (!run('node', [join(outDir, `${entries[0]}.mjs`), ...process.argv.slice(2)])) process.exitCode = 1
}
