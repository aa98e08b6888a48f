<script setup lang="ts">
import { computed } from 'vue'
import { usageAt } from '@shared/features/quick-entry/phrases'
import { ACTION_LIST } from '@shared/protocol/actions'
import { useCampaign } from '../../state/connection'
import { keyLabel } from '../../ui/keys'
import DialogFrame from '../dialogs/DialogFrame.vue'

const KEYS = (['Fight', 'Time', 'Edit', 'View', 'File'] as const).map((menu) => ({
  menu,
  actions: ACTION_LIST.filter((action) => action.menu === menu && action.keys),
}))

const campaign = useCampaign()
const phrases = computed(() => usageAt(campaign.value))
</script>

<template>
  <DialogFrame title="Keys and phrases" :width="76">
    <div class="sheet small" tabindex="0" role="region" aria-label="Keys and phrases" data-first>
      <section class="keys">
        <div v-for="{ menu, actions } in KEYS" :key="menu" class="group">
          <h3>{{ menu }}</h3>
          <dl>
            <div v-for="{ label, keys = '' } in actions" :key="label">
              <dt>{{ label }}</dt>
              <dd>
                <kbd>{{ keyLabel(keys) }}</kbd>
              </dd>
            </div>
          </dl>
        </div>
        <p class="soft">
          Escape closes a dialog, or goes back to the party. Keys are off while you type, and those that
          change the game work only on the board.
        </p>
      </section>
      <section class="phrases">
        <h3>Phrases, after {{ keyLabel('Mod+K') }}</h3>
        <p class="soft">
          WHO is a name, the start of one, or “all”. End a line with “anyway” to overrule the rules.
        </p>
        <dl>
          <div v-for="{ usage, help } in phrases" :key="usage">
            <dt>
              <code>{{ usage }}</code>
            </dt>
            <dd class="soft">{{ help }}</dd>
          </div>
        </dl>
      </section>
    </div>
  </DialogFrame>
</template>

<style scoped>
.sheet {
  display: flex;
  flex-wrap: wrap;
  gap: 2rem;
  max-height: 80vh;
  outline: none;
  overflow-y: auto;
}

.keys {
  columns: 11.5rem;
  flex: 1 1 25rem;
}

.group {
  break-inside: avoid;
  margin-bottom: 0.8rem;
}

.phrases {
  flex: 2 1 30rem;
}

dl > div {
  border-bottom: 1px solid var(--line);
  display: flex;
  gap: 1rem;
  justify-content: space-between;
  padding: 0.2rem 0;
}

.phrases dl > div > * {
  flex: 1;
}
</style>
