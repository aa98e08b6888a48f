<script setup lang="ts">
import { OctagonPause, Pencil, X } from '@lucide/vue'
import { computed } from 'vue'
import { capitalised } from '@shared/base/words'
import type { Coming } from '@shared/features/previews/coming-up'
import { useActs } from '../../state/acts'
import { useCampaignBetweenTurns } from '../../state/connection'
import { useScreen } from '../../state/screen'
import WithTip from '../../ui/WithTip.vue'
import ForesightLines from '../lines/ForesightLines.vue'
import LookUpButton from '../lookup/LookUpButton.vue'
import EffectDialog from './EffectDialog.vue'

/** Without `reach` it is an effect that is paused or has no end, to which no advance leads. */
const { item } = defineProps<{
  item: Partial<Coming> & { label: string; when: string; isEffect: boolean; does: string }
}>()
const campaign = useCampaignBetweenTurns()
const acts = useActs()
const screen = useScreen()
const effect = computed(() => campaign.value.effects[item.about ?? ''])
const edit = (): void => screen.open(EffectDialog, { effect: effect.value })
</script>

<template>
  <li>
    <WithTip side="left">
      <button class="due" @click="item.reach ? acts.give(item.reach) : edit()">
        <span class="when soft small">{{ item.when }}</span>
        <span class="grow">
          <span class="label">{{ item.label }}</span>
          <span v-if="item.does" class="does clip soft small">{{ item.does }}</span>
        </span>
        <OctagonPause v-if="item.stops" class="harm" role="img" aria-label="stops the clock" />
      </button>
      <template #tip>
        <strong>{{ item.reach ? 'Advance to' : capitalised(item.when) }}: {{ item.label }}</strong>
        <p v-if="item.does">{{ item.does }}</p>
        <ForesightLines :command="item.reach" />
      </template>
    </WithTip>
    <LookUpButton v-if="effect" :name="effect.name" :among="['condition', 'spell']" />
    <button v-if="item.isEffect" class="button quiet slim" :aria-label="`Edit: ${item.label}`" @click="edit">
      <Pencil />
    </button>
    <button
      v-else-if="item.about"
      class="button quiet slim"
      :aria-label="`Take off: ${item.label}`"
      @click="acts.give({ type: 'dismiss', what: item.about })"
    >
      <X />
    </button>
  </li>
</template>

<style scoped>
li,
.due {
  align-items: center;
  display: flex;
  min-width: 0;
}

.due {
  border-radius: var(--radius-small);
  flex: 1;
  gap: 0.5rem;
  min-height: 1.625rem;
  outline-offset: -2px;
  padding: 0.15rem 0.45rem;
}

.due:hover {
  background: var(--gold-wash);
}

.when {
  flex: none;
  min-width: 2.6rem;
  max-width: 4.2rem;
}

.label {
  -webkit-box-orient: vertical;
  display: -webkit-box;
  -webkit-line-clamp: 2;
  overflow: hidden;
}

.does {
  display: block;
}

.when,
.does,
.label {
  line-height: 1.15;
  overflow-wrap: anywhere;
}
</style>
