<script setup lang="ts">
import { FileUp, Plus } from '@lucide/vue'
import { onMounted, useTemplateRef } from 'vue'
import { makeTime } from '@shared/base/time-of-day'
import { newCampaign } from '@shared/engine/campaign'
import { useActions } from '../../state/actions'
import BigChoice from '../../ui/BigChoice.vue'
import SeatsSign from '../seats/SeatsSign.vue'
import CampaignList from './CampaignList.vue'
import SampleChoices from './SampleChoices.vue'

const START = makeTime(newCampaign('').clock)

const actions = useActions()
const ways = useTemplateRef<HTMLElement>('ways')
// So that Enter alone opens the first sample.
onMounted(() => ways.value?.querySelector('button')?.focus())
</script>

<template>
  <main>
    <header>
      <img src="../../../../resources/icon.svg" alt="" width="112" height="112" />
      <h1>Manaboard</h1>
      <p class="soft">The game clock, and all the magic that hangs on it.</p>
      <SeatsSign />
    </header>
    <div class="halves">
      <section ref="ways" class="stack">
        <h2 class="eyebrow">Begin</h2>
        <SampleChoices />
        <BigChoice title="New campaign" :icon="Plus" @click="actions.start('newCampaign')"
          >An empty table, on day 1 at {{ START }}</BigChoice
        >
        <BigChoice title="Import a party" :icon="FileUp" @click="actions.start('importParty')"
          >A spreadsheet, PCGen or Foundry; or drop a file here</BigChoice
        >
      </section>
      <section class="stack">
        <h2 class="eyebrow">Go on</h2>
        <CampaignList />
      </section>
    </div>
  </main>
</template>

<style scoped>
main {
  align-content: center;
  background: radial-gradient(60rem 30rem at 50% 0, var(--raised), transparent);
  display: grid;
  gap: 2rem;
  grid-template-columns: minmax(0, 52rem);
  justify-content: center;
  min-height: 100dvh;
  padding: 1.5rem;
}

header {
  text-align: center;
}

h1 {
  color: var(--gold);
  font-size: 3.2rem;
}

.halves {
  display: grid;
  gap: 2rem;
  grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
}

section {
  gap: 0.5rem;
}
</style>
