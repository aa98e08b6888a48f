import assert from 'node:assert/strict'
import { dirname } from 'node:path'
import { applyPatches } from 'immer'
import { parseLine } from '@shared/features/quick-entry/parse'
import { createApi } from '../src/main/desk/api'
import { createBrowserHost } from '../src/main/hosts/browser/host'
import { accepted } from './files'
import { DAY } from './play'
import { timed } from './sampling'

/** A campaign behind the API in this process, with a listener in the place of a page. */
export class MainProcess {
  played = 0

  constructor(path) {
    this.api = createApi(createBrowserHost(dirname(path), () => '/players/'))
    accepted(this.api.open(path))
    this.api.subscribe((json) => (this.pushed = json))
  }

  async campaign() {
    return JSON.parse(await this.api.request('{"type":"state"}')).snapshot.campaign
  }

  /** The page parses a line, so that is not timed; all from the request's JSON to the reply's is. */
  async give(line) {
    // Kept up by patches, as a page's copy is. Reading it whole for each line would leave main garbage to collect.
    this.shown ??= await this.campaign()
    const command = accepted(parseLine(this.shown, line).result, line)
    const request = JSON.stringify({ type: 'command', command })
    this.pushed = undefined
    const { ms, result } = await timed(() => this.api.request(request))
    const { entry } = accepted(JSON.parse(result), line)
    const { patches } = JSON.parse(this.pushed)
    assert(patches.length > 0, `“${line}” changed nothing.`)
    this.shown = applyPatches(this.shown, patches)
    return { ms, type: command.type, events: entry.events }
  }

  async undo() {
    accepted(JSON.parse(await this.api.request('{"type":"undo"}')), 'undo')
    this.shown = undefined
  }

  playOn() {
    return this.give(DAY[this.played++ % DAY.length])
  }

  close() {
    this.api.close()
  }
}
