<script setup lang="ts">
import { FlaskRound, ScrollText, Tally5, Wand } from '@lucide/vue'
import { parseWhole } from '@shared/base/cells'
import { details } from '@shared/base/words'
import type { Charged } from '@shared/world/items/model'
import { useActs } from '../../state/acts'
import { useScreen } from '../../state/screen'
import LiveField from '../../ui/LiveField.vue'
import FreeCastDialog from '../casting/FreeCastDialog.vue'

const ICONS = { wand: Wand, scroll: ScrollText, potion: FlaskRound, counter: Tally5 }

const { item } = defineProps<{ item: Charged }>()
const acts = useActs()
const screen = useScreen()

async function setUses(text: string): Promise<void> {
  const left = acts.accepted(parseWhole(text))
  if (left !== undefined) await acts.give({ type: 'setUses', item: item.id, left })
}

function use(): void {
  if (item.spell) screen.open(FreeCastDialog, { from: { item: item.id } })
  else void acts.give({ type: 'useItem', item: item.id })
}
</script>

<template>
  <component :is="ICONS[item.form]" class="form" />
  <div class="grow">
    <strong>{{ item.name }}</strong>
    <p class="soft small">
      {{
        details(
          item.spell && `Casts ${item.spell} at caster level ${item.casterLevel}`,
          item.daily !== undefined && `Back to ${item.daily} at dawn`,
        )
      }}
    </p>
  </div>
  <LiveField class="left" label="Uses left" :value="item.left" :save="setUses" />
  <button v-if="item.holder" class="button slim" @click="use">Use</button>
</template>

<style scoped>
.form {
  color: var(--magic);
}

.left {
  align-items: center;
  gap: 0.4rem;
  grid-template-columns: auto 3.5rem;
}

.left :deep(input) {
  min-height: var(--control-slim);
  padding-block: 0;
}
</style>
