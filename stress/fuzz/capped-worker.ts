import { once } from 'node:events'
import { dirname, join } from 'node:path'
import { Worker } from 'node:worker_threads'

export const CAPS = { ms: 2000, heapMegabytes: 256 }

/** Runs trials in a thread that can be stopped even inside a regular expression, and replaces it if it is. */
export class CappedWorker {
  async try(parser, input) {
    if (!this.worker) await this.start()
    const began = performance.now()
    this.worker.postMessage({ parser, input })
    try {
      const [verdict] = await once(this.worker, 'message', { signal: AbortSignal.timeout(CAPS.ms) })
      return { ...verdict, ms: performance.now() - began }
    } catch (error) {
      const ms = performance.now() - began
      await this.stop()
      return { fault: error.name === 'AbortError' ? `It took more than ${CAPS.ms} ms.` : String(error), ms }
    }
  }

  async start() {
    this.worker = new Worker(join(dirname(process.argv[1]), 'worker.mjs'), {
      resourceLimits: { maxOldGenerationSizeMb: CAPS.heapMegabytes },
    })
    await once(this.worker, 'message')
  }

  async stop() {
    await this.worker?.terminate()
    this.worker = undefined
  }
}
