<script setup lang="ts">
import { computed } from 'vue'
import { describe } from '@shared/engine/describe'
import { REMARK_TITLES } from '@shared/features/corrections/model'
import type { CorrectionPreview } from '@shared/protocol/requests'
import LogLines from '../lines/LogLines.vue'

const { preview } = defineProps<{ preview: CorrectionPreview }>()
const lines = computed(() => describe(preview.events))
</script>

<template>
  <div class="differs">
    <section v-if="lines.length > 0">
      <h3 class="eyebrow">The new act</h3>
      <LogLines :lines="lines" :since="preview.events[0]?.at ?? 0" />
    </section>
    <section>
      <h3 class="eyebrow">What would differ now</h3>
      <table v-if="preview.differences.length > 0" class="small">
        <thead class="soft">
          <tr>
            <th scope="col">Figure</th>
            <th scope="col">Before</th>
            <th scope="col">After</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(figure, index) in preview.differences" :key="index">
            <th scope="row">
              <strong>{{ figure.of }}</strong> {{ figure.what }}
            </th>
            <td class="soft">{{ figure.before }}</td>
            <td class="after">{{ figure.after }}</td>
          </tr>
        </tbody>
      </table>
      <p v-else class="soft">No figure would differ.</p>
    </section>
    <section v-if="preview.remarks.length > 0" class="remarks">
      <h3 class="eyebrow">Along the way</h3>
      <ul class="small">
        <li v-for="({ kind, entry, act, words }, index) in preview.remarks" :key="index">
          <span class="chip" :class="{ harm: kind === 'dropped' }">{{ REMARK_TITLES[kind] }}</span>
          <strong> #{{ entry }} {{ act }}.</strong> {{ words }}
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.differs {
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem 1.5rem;
}

section {
  flex: 1 1 17rem;
  min-width: 0;
}

.remarks {
  flex-basis: 100%;
}

li {
  margin-top: 0.25rem;
}

table {
  width: 100%;
}

th,
td {
  font-weight: inherit;
  padding: 0.2rem 0.6rem 0.2rem 0;
}

td,
thead th {
  overflow-wrap: break-word;
}

.after {
  color: var(--gold);
  font-weight: 650;
}
</style>
