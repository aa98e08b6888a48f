<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Id } from '@shared/base/fields'
import { sameName } from '@shared/base/names'
import { capitalised, someOf } from '@shared/base/words'
import { conditionCard } from '@shared/features/lookup/condition-cards'
import { conditionWords } from '@shared/world/creatures/body'
import { CONDITIONS, withImplied } from '@shared/world/creatures/conditions'
import { allCreatures } from '@shared/world/creatures/people'
import { imposedOn } from '@shared/world/creatures/scores'
import { useCampaign } from '../../state/connection'
import { useDialog } from '../dialogs/dialog'
import DialogFrame from '../dialogs/DialogFrame.vue'
import TargetPicker from '../names/TargetPicker.vue'
import { imposing } from './imposing'
import RuleWords from './RuleWords.vue'

const { name } = defineProps<{ name: string }>()
const campaign = useCampaign()
const dialog = useDialog()
const condition = CONDITIONS.find((one) => sameName(one, name))
const who = ref<Id[]>([])
const length = ref('')

const bearers = computed(() =>
  allCreatures(campaign.value).filter(
    (one) => condition && [...conditionWords(one), ...withImplied(imposedOn(one))].includes(condition),
  ),
)

function impose(): void {
  if (condition) dialog.submit(imposing(campaign.value, who.value, condition, length.value))
}
</script>

<template>
  <DialogFrame :title="capitalised(name)" :width="40">
    <RuleWords v-if="condition" :card="conditionCard(condition)" />
    <section>
      <h3>Who has it</h3>
      <p :class="{ soft: bearers.length === 0 }">{{ someOf(bearers) || 'Nobody.' }}</p>
    </section>
    <form class="stack" @submit.prevent="impose">
      <TargetPicker v-model="who" label="Put it on" />
      <div class="row bottom">
        <label class="field">
          <span>It lasts</span>
          <input v-model="length" placeholder="until dismissed, or 3r" />
        </label>
        <button class="button">Put it on</button>
        <span class="grow" />
        <button type="button" class="button primary" data-first @click="dialog.close()">Done</button>
      </div>
    </form>
  </DialogFrame>
</template>
