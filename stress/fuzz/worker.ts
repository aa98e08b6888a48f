import { parentPort } from 'node:worker_threads'
import { TRIALS } from './trials'

parentPort.on('message', async ({ parser, input }) => {
  try {
    parentPort.postMessage({ accepted: await TRIALS[parser](input) })
  } catch (error) {
    parentPort.postMessage({ fault: String(error) })
  }
})
parentPort.postMessage('ready')
