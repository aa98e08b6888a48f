import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { seededDice } from '@shared/testing/game'
import { FAULTS } from './faults'
import { Table } from './table'

export async function files({ seed, rounds }) {
  const random = seededDice(seed)
  let acknowledged = 0
  for (let round = 1; round <= rounds; round++)
    for (const [name, befall] of Object.entries(FAULTS)) {
      const table = new Table(mkdtempSync(join(tmpdir(), 'manaboard-stress-')))
      try {
        await table.found()
        await befall(table, random)
        table.audit()
      } catch (error) {
        return [`${name}, round ${round}: ${error.message}\nThe files are kept: ${table.home}`]
      }
      acknowledged += table.acknowledged.length
      rmSync(table.home, { recursive: true })
    }
  const names = Object.keys(FAULTS)
  console.log(
    `${rounds * names.length} file faults (${names.join(', ')}): ` +
      `all ${acknowledged} acknowledged acts were in the campaign or in a listed backup.`,
  )
  return []
}
