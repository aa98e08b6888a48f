<script setup lang="ts">
import { computed } from 'vue'
import type { Calling } from '@shared/systems/mana/classes'
import { copyingBonus } from '@shared/systems/mana/copying'
import { spellsLacking } from '@shared/systems/mana/lacking'
import type { ManaCharacter } from '@shared/systems/mana/model'
import { findSpell } from '@shared/world/spells/catalogue'
import NamePicker from '../../features/names/NamePicker.vue'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import CopyDialog from './CopyDialog.vue'

const { caster, book } = defineProps<{ caster: ManaCharacter; book: Calling }>()
const campaign = useCampaign()
const screen = useScreen()
const lacking = computed(() => spellsLacking(campaign.value, caster, book.list))

function copy(spell: string): void {
  const level = findSpell(campaign.value, spell)?.levels[book.list] ?? 0
  screen.open(CopyDialog, { wizard: caster, spell, level, bonus: copyingBonus(caster, book) })
}
</script>

<template>
  <NamePicker label="Copy from a book or scroll" :names="lacking" @pick="copy" />
</template>
