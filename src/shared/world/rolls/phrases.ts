import { parseDiceSum } from '../../base/dice-sum'
import type { RealDie } from '../../base/typed-dice'
import type { CommandOf } from '../../engine/commands'
import type { Line } from '../../kernel/line'
import type { TablePhrase, WhoPhrase } from '../../kernel/phrase'
import { SAVES } from '../creatures/modifiers'
import { onePerson } from '../creatures/reading'
import { spelt } from '../creatures/reading-modifiers'

/** The clauses for a real d20: its face, or the total that the player calls. */
export function realDie(line: Line, command: RealDie): Record<string, () => unknown> {
  return {
    roll: () => (command.roll = line.number('the d20 as thrown')),
    total: () => (command.total = line.number('the total')),
  }
}

export const rollPhrase: TablePhrase = {
  usage: 'roll 2d6+3 | d% | 4dF',
  help: 'Roll dice, and log them',
  verbs: ['roll'],
  read: (line) => ({
    type: 'rollDice',
    dice: line.need('dice, such as 2d6+3, d% or 4dF', (text) => parseDiceSum(text) && text) ?? '',
  }),
}

export const strugglePhrase: WhoPhrase = {
  usage: 'WHO struggle [roll N | total N]',
  help: 'Roll the save that ends a spell such as Hold Person',
  d20: true,
  verbs: ['struggle'],
  read(line, who) {
    const command: CommandOf<'struggle'> = { type: 'struggle', who: [onePerson(line, who)] }
    line.clauses(realDie(line, command))
    return command
  },
}

export const savePhrase: WhoPhrase = {
  usage: 'WHO save fortitude | reflex | will [DC] [roll N | total N]',
  help: 'Roll a saving throw, with all that bears on it',
  d20: true,
  verbs: ['save'],
  read(line, { ids }) {
    const save = line.read((text) => SAVES.find((one) => one === spelt(text))) ?? line.expect(...SAVES)
    if (!save) return undefined
    const dc = line.take('dc') ? line.number('the DC') : line.maybeNumber()
    const command: CommandOf<'rollSave'> = { type: 'rollSave', who: ids, save, dc }
    line.clauses(realDie(line, command))
    if (ids.length > 1 && (command.roll ?? command.total) !== undefined)
      line.fail('A real die is for one person at a time.')
    return command
  },
}
