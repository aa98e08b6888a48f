import { fork } from 'node:child_process'
import { once } from 'node:events'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { BIN, environment } from '../e2e/hosts'
import { productPragmas } from './bare-commit'
import { accepted, freshPath } from './files'

/** Asking the process itself works on every system. */
const TELL_MEMORY = 'data:text/javascript,process.on("message",()=>process.send(process.memoryUsage.rss()))'

/** Both servers print their address, and end when this process does. */
async function serve(script, args, env) {
  const child = fork(script, args, { env, silent: true, execArgv: ['--import', TELL_MEMORY] })
  const complaints = text(child.stderr)
  const { value: url } = await createInterface(child.stdout)[Symbol.asyncIterator]().next()
  if (!url) throw new Error(`${script} did not start: ${await complaints}`)
  return {
    url,
    async ask(request) {
      const response = await fetch(`${url}api`, { method: 'POST', body: JSON.stringify(request) })
      return accepted(await response.json())
    },
    async residentBytes() {
      child.send('memory')
      return (await once(child, 'message'))[0]
    },
    async stop() {
      if (child.kill()) await once(child, 'exit')
    },
  }
}

export const serveConsole = (path) => serve(BIN, [path, '--browser', '--no-open'], environment(dirname(path)))

export const serveBarePage = (bench) =>
  serve(join(dirname(process.argv[1]), 'bare-server.mjs'), [freshPath(bench), ...productPragmas(bench)])
