<script setup lang="ts">
import { computed } from 'vue'
import { allOf, count } from '@shared/base/words'
import { callingsOf } from '@shared/systems/mana/classes'
import { MANA_WHY } from '@shared/systems/mana/explanations'
import { spellsLacking } from '@shared/systems/mana/lacking'
import type { ManaCharacter } from '@shared/systems/mana/model'
import { bookCalling, picksOwed } from '@shared/systems/mana/picks'
import { repertoire } from '@shared/systems/mana/repertoire'
import { typicalSpellsFor } from '@shared/systems/mana/typical-spells'
import { whenFrom } from '@shared/world/clock/dates'
import { allSpells } from '@shared/world/spells/catalogue'
import NamePicker from '../../features/names/NamePicker.vue'
import SheetList from '../../features/sheet/SheetList.vue'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import CopyPicker from './CopyPicker.vue'

const { caster } = defineProps<{ caster: ManaCharacter }>()
const campaign = useCampaign()
const acts = useActs()

const callings = computed(() => callingsOf(campaign.value.rules.mana, caster))
const whole = computed(() =>
  callings.value.filter(({ castsFrom }) => castsFrom === 'list').map(({ list }) => list),
)
const book = computed(() => bookCalling(campaign.value, caster))
const owed = computed(() => picksOwed(campaign.value, caster))
const typical = computed(() => typicalSpellsFor(campaign.value, caster))
const lacking = (upTo: number): string[] =>
  spellsLacking(campaign.value, caster, book.value?.list ?? 'wizard', upTo)
</script>

<template>
  <section v-if="callings.length > 0" class="card stack">
    <div v-if="owed" class="field owed">
      <span>{{ count(owed.left, 'free spell') }} to pick, up to level {{ owed.cap }}</span>
      <NamePicker
        label="Pick a free spell"
        :names="lacking(owed.cap)"
        @pick="acts.give({ type: 'learn', who: caster.id, spell: $event })"
      />
      <button class="button slim quiet" @click="acts.give({ type: 'waivePicks', who: caster.id })">
        Dismiss: the book is complete
      </button>
    </div>
    <SheetList
      v-if="whole.length < callings.length"
      field="spells"
      :label="book ? 'Spellbook, beside all level-0 spells' : 'Spells known'"
      :adding="book ? 'Write one in, outside the rules' : 'Add a spell'"
      :known="allSpells(campaign).map(({ name }) => name)"
    />
    <h3 v-else>Spells</h3>
    <div v-if="typical.length > 0" class="row">
      <button class="button slim" @click="acts.give({ type: 'giveTypicalSpells', who: caster.id })">
        Add typical spells
      </button>
      <span class="soft small">{{ typical.length }} more, as is usual for the level</span>
    </div>
    <p v-if="whole.length > 0" class="soft">
      The whole {{ allOf(whole) }} list, at any level:
      {{ count(repertoire(campaign, caster).length, 'spell') }} in all.
    </p>
    <template v-if="book">
      <CopyPicker :caster="caster" :book="book" />
      <p class="soft small">
        Last studied {{ whenFrom(campaign, caster.magic.studiedAt ?? campaign.clock) }}: {{ MANA_WHY.study }}.
      </p>
    </template>
  </section>
</template>

<style scoped>
.owed > button {
  justify-self: end;
}

.owed > span:first-child {
  color: var(--gold);
  font-weight: 650;
}
</style>
