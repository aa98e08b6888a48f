<script setup lang="ts">
import { computed } from 'vue'
import { someOf } from '@shared/base/words'
import {
  assumedWords,
  changeWords,
  importNotes,
  type Arrival,
  type Imported,
} from '@shared/engine/sheets/events'

const { imported } = defineProps<{ imported: Imported }>()
const notes = computed(() => importNotes(imported))

function whoWill(verb: string, added: boolean): string {
  const people = imported.arrivals.filter((one) => one.added === added).map(({ who }) => who)
  return people.length > 0 ? `${someOf(people)} will be ${verb}.` : ''
}

function words(arrival: Arrival): string {
  if (!arrival.added) return arrival.changes.map(changeWords).join(' · ') || 'no change'
  return assumedWords(arrival) && `assumed: ${assumedWords(arrival)}`
}
</script>

<template>
  <p>
    <strong>{{ whoWill('added', true) }} {{ whoWill('updated', false) }}</strong>
  </p>
  <ul v-if="notes.length > 0" class="stack notes small" aria-label="Notes on the import">
    <li v-for="(note, index) in notes" :key="index">{{ note }}</li>
  </ul>
  <table>
    <tbody>
      <tr v-for="arrival in imported.arrivals" :key="arrival.who.id">
        <th scope="row">
          {{ arrival.who.name }} <span class="soft small">{{ arrival.calling }}</span>
        </th>
        <td>
          <span class="chip">{{ arrival.added ? 'new' : 'updated' }}</span>
        </td>
        <td class="small" :class="{ soft: arrival.added }">{{ words(arrival) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
th {
  width: 13rem;
}

th + td {
  width: 5.5rem;
}

.notes {
  border-left: 2px solid var(--gold);
  color: var(--gold);
  gap: 0.2rem;
  padding-left: 0.6rem;
}
</style>
