// Vite runs the file, so that `@shared` and `?raw` imports mean what they do in the app.
import { join, resolve } from 'node:path'
import { runnerImport } from 'vite'
import { ROOT } from './run.js'

await runnerImport(resolve(process.argv[2]), { resolve: { alias: { '@shared': join(ROOT, 'src/shared') } } })
