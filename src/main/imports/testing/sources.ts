import { callingsOf } from '@shared/systems/mana/classes'
import { Game } from '@shared/testing/game'
import { previewSources, readSources } from '..'

/** A source from text, bytes or a JSON value. */
export function source(contents, name = 'party.csv') {
  if (contents instanceof Uint8Array) return { name, bytes: contents }
  return { name, bytes: Buffer.from(typeof contents === 'string' ? contents : JSON.stringify(contents)) }
}

/** The sheets and notes of a source, which must also get through the import command. */
export async function read(file) {
  const command = await readSources([file])
  if (command.kind === 'refusal') throw new Error(command.message)
  const game = new Game().do(command)
  const sheets = command.rows.map(({ sheet }) => sheet)
  return { game, sheets, sheet: sheets[0], notes: command.notes }
}

/** Of the one character imported, by class. */
export function casterLevels({ campaign }) {
  const callings = callingsOf(campaign.rules.mana, campaign.characters[campaign.roster[0]])
  return Object.fromEntries(callings.map(({ name, casterLevel }) => [name, casterLevel]))
}

export const refusal = async (...files) => (await readSources(files)).message

export const columnsOf = async (file) => (await previewSources([file])).tables[0]
