<script setup lang="ts">
import {
  assumedWords,
  changeWords,
  importNotes,
  type Arrival,
  type Imported,
} from '@shared/engine/sheets/events'

defineProps<{ imported: Imported }>()

function words(arrival: Arrival): string {
  if (!arrival.added) return arrival.changes.map(changeWords).join(' · ') || 'no change'
  return assumedWords(arrival) && `assumed: ${assumedWords(arrival)}`
}
</script>

<template>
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
  <ul class="stack notes small" aria-label="Notes on the import">
    <li v-for="(note, index) in importNotes(imported)" :key="index">{{ note }}</li>
  </ul>
</template>

<style scoped>
th {
  width: 13rem;
}

th + td {
  width: 5.5rem;
}

.notes {
  color: var(--gold);
  gap: 0.2rem;
}
</style>
