<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, ref } from 'vue'
import { useActs } from '../../state/acts'
import { useSeats } from '../../state/seats'
import SelectField from '../../ui/SelectField.vue'
import DialogFrame from '../dialogs/DialogFrame.vue'
import SeatCodes from './SeatCodes.vue'

const REFRESH_MS = 3000

const seats = useSeats()
const acts = useActs()
useIntervalFn(() => void seats.refresh(), REFRESH_MS, { immediateCallback: true })

const isServing = computed(() => seats.state?.open && !seats.state.addressGone)
const options = computed(() =>
  (seats.state?.addresses ?? []).map((value) => ({
    value,
    label: value.startsWith('127.') ? `${value} (this computer alone)` : value,
  })),
)
const picked = ref<string>()
const address = computed({
  get() {
    const offered = seats.state?.addresses ?? []
    return [picked.value, seats.state?.address].find((one) => one && offered.includes(one)) ?? offered[0]
  },
  set: (value) => (picked.value = value),
})
const keepOpen = ref(seats.state?.keepOpen ?? false)

async function open(at: string | null | undefined): Promise<void> {
  if (at) await acts.request('openSeats', { address: at, keepOpen: keepOpen.value })
}

async function close(): Promise<void> {
  if (await acts.request('closeSeats', {})) keepOpen.value = false
}
</script>

<template>
  <DialogFrame title="Seats" :width="44">
    <p v-if="seats.state?.addressGone" class="harm" role="status">
      This computer has lost the address {{ seats.state.address }}, so the phones cannot reach it. Pick
      another, and have the players scan their new codes.
    </p>
    <p v-else-if="!isServing">
      A seat is one character’s page on a player’s own phone, with their pool, their spells and their odds.
      What they propose waits for you to take it. There is nothing to install.
    </p>
    <div class="row bottom">
      <SelectField v-model="address" label="This computer’s address" :options="options" />
      <label class="tick grow">
        <input v-model="keepOpen" type="checkbox" @change="isServing && open(seats.state?.address)" />
        Keep them open at launch
      </label>
      <button
        v-if="!isServing || address !== seats.state?.address"
        type="button"
        class="button primary"
        data-first
        @click="open(address)"
      >
        {{ seats.state?.open || seats.state?.addressGone ? 'Make new codes' : 'Open the seats' }}
      </button>
      <button
        v-if="seats.state?.open || seats.state?.addressGone"
        type="button"
        class="button"
        @click="close"
      >
        Close the seats
      </button>
    </div>
    <SeatCodes v-if="isServing && seats.state" :state="seats.state" />
    <p class="soft small">
      The phones must be on the same network as this computer. If one cannot connect, let Manaboard through
      the firewall for private networks; a guest network may keep its devices apart. This is plain HTTP, which
      others on the network could read, so use a network that the table trusts.
    </p>
  </DialogFrame>
</template>
