/** "marking Orc 1 saved, Orc 2 failed": the GM's word on some targets, which leaves the others to the dice. */

import { dequal } from 'dequal'
import type { Id } from '../../base/fields'
import type { Campaign } from '../../engine/campaign'
import type { Line } from '../../kernel/line'
import { listed, namesOf, type Words } from '../../kernel/wording'
import { readPeople } from '../creatures/reading'
import type { Mark } from './working'

const MARKS = new Map<string, Mark>([
  ['saved', { saved: true }],
  ['failed', { saved: false }],
  ['resisted', { resisted: true }],
  ['overcome', { resisted: false }],
  ['spared', { spared: true }],
])

export function readMarks(line: Line): Record<Id, Mark> {
  const marks: Record<Id, Mark> = {}
  line.list(() => {
    const { ids } = readPeople(line, (word) => MARKS.has(word))
    const mark = MARKS.get(line.expect(...MARKS.keys()) ?? '')
    for (const id of ids) marks[id] = { ...marks[id], ...mark }
  })
  return marks
}

export function markWords(campaign: Campaign, marks: Record<Id, Mark> = {}): Words {
  const groups = [...MARKS].flatMap(([word, mark]) => {
    const who = Object.keys(marks).filter((id) => dequal({ ...marks[id], ...mark }, marks[id]))
    return who.length > 0 ? `${namesOf(campaign, who)} ${word}` : []
  })
  return listed(groups)
}
