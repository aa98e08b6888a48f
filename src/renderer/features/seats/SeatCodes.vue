<script setup lang="ts">
import { formatTimeAgo } from '@vueuse/core'
import { computed, ref } from 'vue'
import type { Seat, SeatsState } from '@shared/protocol/seats'
import { useActs } from '../../state/acts'
import { useScreen } from '../../state/screen'
import QrCode from './QrCode.vue'

const { state } = defineProps<{ state: SeatsState }>()
const acts = useActs()
const screen = useScreen()

function contactOf({ connected, lastContact }: Seat): string {
  if (connected) return 'connected'
  return lastContact === null ? 'no contact yet' : `last contact ${formatTimeAgo(new Date(lastContact))}`
}

const codes = computed(() => [
  ...state.seats.map((seat) => ({ ...seat, note: contactOf(seat) })),
  ...(state.television
    ? [{ who: null, name: 'Television', url: state.television, note: 'the players’ screen' }]
    : []),
])
/** One at a time, and none until it is asked for, so that nobody scans another's. */
const chosen = ref<string | null>()
const shown = computed(() => codes.value.find(({ who }) => who === chosen.value))

async function revoke(who: string | null, name: string): Promise<void> {
  if (await acts.once(() => acts.request('revokeSeat', { who })))
    screen.notice = { message: `${name}’s old code is revoked. This is the new one.`, tone: 'plain' }
}
</script>

<template>
  <p v-if="codes.length === 0" class="empty">Open a campaign, and each of its characters has a code here.</p>
  <div v-else class="codes">
    <ul aria-label="Seats">
      <li v-for="{ who, name, note } in codes" :key="who ?? ''">
        <button
          type="button"
          class="button"
          :aria-pressed="who === chosen"
          @click="chosen = who === chosen ? undefined : who"
        >
          <span class="grow clip">{{ name }}</span> <span class="small">{{ note }}</span>
        </button>
      </li>
    </ul>
    <div v-if="shown" class="code">
      <QrCode :text="shown.url" :label="`${shown.name}’s code`" />
      <code class="small">{{ shown.url }}</code>
      <button type="button" class="button slim" @click="revoke(shown.who, shown.name)">
        Revoke {{ shown.name }}’s code
      </button>
    </div>
    <p v-else class="code empty">Pick a name, and let that player scan the code that appears here.</p>
  </div>
</template>

<style scoped>
.codes {
  display: flex;
  flex-wrap: wrap;
  gap: 1rem;
}

ul {
  display: flex;
  flex: 1 1 14rem;
  flex-direction: column;
  gap: 0.3rem;
  max-height: 24rem;
  min-width: 0;
  overflow-y: auto;
  padding: 3px;
}

li > button {
  text-align: left;
  width: 100%;
}

.code {
  display: grid;
  flex: 1 1 19rem;
  gap: 0.4rem;
  min-height: 24rem;
  place-content: center;
  place-items: center;
  text-align: center;
}

svg {
  width: min(19rem, 100%);
}

code {
  user-select: all;
}
</style>
