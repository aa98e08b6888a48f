import type { MagicSystem } from '../campaign/magic-system'
import { isRefusal } from '../campaign/refusal'
import { oddsOf, planCast } from './cast-plan'
import { oddsWords } from './advice'
import { itemsOf } from './items'
import { usesMana, type ManaCharacter } from './model'
import { readCast } from './phrases'
import { manaOf, maxMana } from './pool'
import { fullAt, recover, recoveryDues } from './recovery'
import { repertoire } from './repertoire'
import { claimsSheet, newManaMagic, readManaSheet, writeManaSheet } from './sheet'
import { usualSheet } from './usual'

export const manaSystem: MagicSystem<ManaCharacter> = {
  label: 'Mana (d20)',
  activityNames: { sleep: 'Sleep', light: 'Light', heavy: 'Heavy' },
  firstActivity: 'light',
  claims: claimsSheet,
  // A fighter may carry gems, and may one day take a level of wizard.
  companions: 'mana',
  newMagic: newManaMagic,
  usualSheet,
  writeSheet: writeManaSheet,
  readSheet: readManaSheet,
  release({ campaign }, character) {
    for (const item of itemsOf(campaign, character.id)) item.holder = null
  },
  reserve(campaign, character) {
    const max = maxMana(campaign.rules.mana, character)
    return (
      max && { name: 'mana', current: manaOf(character), max: max.value, fullAt: fullAt(campaign, character) }
    )
  },
  figures: () => ({}),
  elapse: recover,
  dues: recoveryDues,
  readCast,
  spellsOf: (campaign, character) => repertoire(campaign, character).map(({ spell }) => spell.name),
  foretell(campaign, command) {
    if (command.type !== 'cast') return undefined
    const caster = campaign.characters[command.who]
    const plan = caster && usesMana(caster) ? planCast(campaign, caster, command) : undefined
    if (!caster || !plan || isRefusal(plan)) return undefined
    const spell = plan.spell?.name ?? `a level ${plan.level.value} spell`
    const price = plan.payment.adder ? `a use of ${plan.payment.adder.name}` : `${plan.cost} mana`
    return `${caster.name} casts ${spell}: ${price}, DC ${plan.dc}; ${oddsWords(oddsOf(plan))}.`
  },
}
