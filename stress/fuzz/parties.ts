import * as fc from 'fast-check'
import { partyJson } from '@shared/features/party/party-json'
import { sample } from '@shared/testing/game'
import { anyVariantOf } from './json'
import { joined, perhaps, pick, sequence, sometimesMutated } from './mutation'
import { FIGHT } from './scene'

const exported = JSON.parse(partyJson(FIGHT))

/** Our own JSON, a character at a time, as a script might have left it. */
export const anyPartyJson = fc.oneof(
  ...exported.characters.map((character) => anyVariantOf({ ...exported, characters: [character] })),
)

const margin = pick('', 'Our party', 'NPCs:', 'Total,,9', 'Last updated,3 May', ',Current,Max', '"')

function anyTableLike(csv) {
  const [header, ...rows] = csv.trim().split(/\r?\n/)
  const body = joined('\n', fc.oneof({ weight: 4, arbitrary: pick(...rows) }, margin), 3)
  return sequence(perhaps(margin, '\n'), header, '\n', body)
}

/** A whole spreadsheet, where `anyRow` tries its cells: titles, headers, separators and margins. */
export const anyTable = sometimesMutated(
  fc
    .tuple(
      fc.oneof(anyTableLike(sample('party.csv')), anyTableLike(sample('fudge-party.csv'))),
      pick(',', ',', '\t', '|'),
    )
    .map(([text, separator]) => text.replaceAll(',', separator)),
  50_000,
)
