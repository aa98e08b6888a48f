import { sameName } from '../../base/names'
import { oneOf } from '../../base/words'
import { changeTo, SETTINGS, settingsFor, settingsShown } from '../../engine/rules/settings'
import { systemsInPlay } from '../../engine/systems'
import type { Line } from '../../kernel/line'
import type { Order, TablePhrase } from '../../kernel/phrase'
import { ACTIVITIES } from '../../world/activity/model'

const TABLES = ['cost', 'dc', 'rate'] as const

function readKeyword<Word extends string>(line: Line, words: readonly Word[]): Word | undefined {
  const word = line.take(...words)
  if (!word) line.fail(`Expected ${oneOf(words)}.`)
  return word
}

function readTableEntry(line: Line, table: string): Order {
  const { rates, costs, dcs } = line.campaign.rules.mana
  if (table === 'rate') {
    const activity = readKeyword(line, ACTIVITIES) ?? 'light'
    return {
      type: 'setRules',
      changes: { mana: { rates: { ...rates, [activity]: line.number('the mana an hour') } } },
    }
  }
  const level =
    line.need('a level from 0 to 9', (text) => (/^\d$/.test(text) ? Number(text) : undefined)) ?? 0
  const row = (table === 'cost' ? costs : dcs).with(level, line.number())
  return { type: 'setRules', changes: { mana: table === 'cost' ? { costs: row } : { dcs: row } } }
}

export const rulePhrase: TablePhrase = {
  usage: 'rule NAME CHOICE',
  help: 'Change a house rule; Tab lists them',
  verbs: ['rule'],
  read(line) {
    const systems = systemsInPlay(line.campaign)
    const words = [
      ...settingsShown(systems, line.campaign.rules).map((setting) => setting.word),
      ...(systems.includes('mana') ? TABLES : []),
    ]
    const unlisted = settingsFor(systems).filter((setting) => !words.includes(setting.word))
    const word =
      line.read((text) => unlisted.find((setting) => sameName(setting.word, text))?.word) ??
      readKeyword(line, words) ??
      ''
    const setting = SETTINGS.find((one) => one.word === word)
    if (!setting) return readTableEntry(line, word)
    const chosen = readKeyword(
      line,
      setting.options.map((option) => option.word),
    )
    return {
      type: 'setRules',
      changes: changeTo(setting, setting.options.find((one) => one.word === chosen)?.value),
    }
  },
}
