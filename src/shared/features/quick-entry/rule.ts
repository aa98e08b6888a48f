import type { Command } from '../../engine/commands'
import { changeTo, settingsFor, settingsShown } from '../../engine/rules/settings'
import { SYSTEMS, systemsInPlay } from '../../engine/systems'
import type { Line } from '../../kernel/line'
import type { TablePhrase } from '../../kernel/phrase'
import type { Setting } from '../../kernel/setting'

function readChoice(line: Line, setting: Setting): Command {
  const chosen = line.expect(...setting.options.map(({ word }) => word))
  const value = setting.options.find(({ word }) => word === chosen)?.value
  return { type: 'setRules', changes: changeTo(setting, value) }
}

export const rulePhrase: TablePhrase = {
  usage: 'rule NAME CHOICE',
  help: 'Change a house rule; Tab lists them',
  verbs: ['rule'],
  read(line) {
    const systems = systemsInPlay(line.campaign)
    const settings = settingsFor(systems)
    const entries = systems
      .flatMap((system) => SYSTEMS[system].ruleTables ?? [])
      .flatMap(({ entry }) => entry ?? [])
    const offered = [...settingsShown(systems, line.campaign.rules), ...entries].map(({ word }) => word)
    // A setting that this table is not shown is still understood.
    const unoffered = settings.find(({ word }) => word === line.peek() && !offered.includes(word))
    const word = unoffered ? line.take(unoffered.word) : line.expect(...offered)
    const setting = settings.find((one) => one.word === word)
    return setting ? readChoice(line, setting) : entries.find((entry) => entry.word === word)?.read(line)
  },
}
