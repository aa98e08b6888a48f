<script setup lang="ts">
import { Maximize } from '@lucide/vue'
import { useFullscreen } from '@vueuse/core'
import { ref, shallowRef, watchPostEffect } from 'vue'
import type { PlayersView } from '@shared/features/players/view'
import { connect } from '../../state/bridge'
import MemberCard from './MemberCard.vue'

/** More than two of a television's pulses. */
const SILENCE_MS = 12_000

const view = shallowRef<PlayersView | null>(null)
const connected = ref(true)
const { toggle } = useFullscreen()

connect(SILENCE_MS).listen(
  (json) => (view.value = JSON.parse(json) as PlayersView | null),
  (inTouch) => (connected.value = inTouch),
)
watchPostEffect(() => {
  if (view.value?.fight) document.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' })
})
</script>

<template>
  <main>
    <header class="row">
      <h1>{{ view?.time ?? 'Manaboard' }}</h1>
      <p class="display grow">{{ view?.date ?? 'Waiting for the GM' }}</p>
      <p v-if="!connected" class="harm" role="alert">Out of touch with the GM’s console</p>
      <button class="button quiet" aria-label="Full screen" @click="toggle()"><Maximize /></button>
    </header>
    <div v-if="view" class="table">
      <section v-if="view.fight" aria-label="Initiative" tabindex="0">
        <h2>Round {{ view.fight.round }}</h2>
        <ol>
          <li
            v-for="{ name, acting, down, effects } in view.fight.order"
            :key="name"
            :aria-current="acting || undefined"
          >
            <component :is="down ? 'del' : 'span'" :class="{ soft: down }">{{ name }}</component>
            <small v-if="effects.length > 0" class="soft">{{ effects.join(', ') }}</small>
          </li>
        </ol>
      </section>
      <ul aria-label="Party" tabindex="0">
        <MemberCard v-for="member in view.party" :key="member.name" :member="member" />
      </ul>
    </div>
  </main>
</template>

<style scoped>
main {
  display: grid;
  font-size: clamp(1rem, 1.35vw, 2.5rem);
  gap: 0.8em;
  grid-template-rows: auto minmax(0, 1fr);
  height: 100dvh;
  padding: 0.8em 1.4em;
}

header {
  align-items: baseline;
  gap: 1em;
}

h1 {
  color: var(--gold);
  font-size: 4em;
}

header .display {
  font-size: 1.8em;
}

.table {
  display: flex;
  gap: 1.4em;
}

section {
  flex: 0 0 14em;
  overflow-wrap: anywhere;
  overflow-y: auto;
}

section h2 {
  background: var(--ground);
  color: var(--gold);
  font-size: 1.6em;
  padding-bottom: 0.3em;
  position: sticky;
  top: 0;
}

section li {
  border-radius: var(--radius-small);
  font-size: 1.25em;
  padding: 0.15em 0.6em;
}

li[aria-current] {
  background: var(--gold-wash);
  box-shadow: inset 0.25em 0 var(--gold);
  font-weight: 700;
}

small {
  margin-left: 0.5em;
}

ul {
  align-content: start;
  display: grid;
  flex: 1;
  gap: 0.7em;
  grid-template-columns: repeat(auto-fill, minmax(15em, 1fr));
  overflow-y: auto;
}

/* Eight take two rows, with room for what is on them. */
ul:has(li:nth-child(7)) {
  grid-template-columns: repeat(auto-fill, minmax(13em, 1fr));
}
</style>
