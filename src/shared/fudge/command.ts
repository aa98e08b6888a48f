import { systemCommands } from '../campaign/command'
import { refuse } from '../campaign/refusal'
import { isMage } from './model'

/** A command about one Fudge mage. */
export const mageCommand = systemCommands(isMage, ({ name }) =>
  refuse('notMage', `${name} is not a Fudge mage.`),
)
