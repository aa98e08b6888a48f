import type { Newcomers } from '../../kernel/newcomers'
import { PLAIN_CLASSES } from './usual'

export const manaNewcomers: Newcomers = {
  classes: ({ rules }) => [...rules.mana.classes.map(({ name }) => name), ...PLAIN_CLASSES],
  example: 'Wizard, or Wizard 3 / Fighter 2',
  hasLevels: true,
}
