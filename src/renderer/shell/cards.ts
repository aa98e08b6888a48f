import MonsterCardDialog from '../features/bestiary/MonsterCardDialog.vue'
import ConditionCardDialog from '../features/lookup/ConditionCardDialog.vue'
import type { Cards } from '../features/lookup/look-up'
import RuleCardDialog from '../features/lookup/RuleCardDialog.vue'
import SpellCardDialog from '../features/spells/SpellCardDialog.vue'

export const cards: Cards = {
  condition: ConditionCardDialog,
  rule: RuleCardDialog,
  spell: SpellCardDialog,
  monster: MonsterCardDialog,
}
