import { refuse } from '../../base/refusal'
import { systemCommands } from '../../kernel/command'
import { isMage } from './model'

/** A command about one Fudge mage. */
export const mageCommand = systemCommands(isMage, ({ name }) =>
  refuse('notMage', `${name} is not a Fudge mage.`),
)
