<script setup lang="ts">
import { computed } from 'vue'
import { describe } from '@shared/engine/describe'
import { stands, type Entry } from '@shared/engine/events'
import { shortStamp, stamp } from '@shared/world/clock/dates'
import { useCalendar } from '../../state/connection'
import WhyText from '../../ui/WhyText.vue'
import ActionButton from '../actions/ActionButton.vue'
import EntryTools from '../corrections/EntryTools.vue'
import LogLines from '../lines/LogLines.vue'
import EntryMarks from './EntryMarks.vue'
import { glanceAt } from './glance'

/**
 * `brief` gives each target of a spell one line, with its dice on hover, and an undone act only its first.
 * One `inHand` shows its tools.
 */
const { entry, brief } = defineProps<{ entry: Entry; brief?: boolean; inHand?: boolean }>()
const calendar = useCalendar()
const glance = computed(() => (brief && !entry.undone ? glanceAt(entry.events) : null))
const lines = computed(() => {
  const all = glance.value?.before ?? describe(entry.events)
  return brief && entry.undone ? all.slice(0, 1) : all
})
const endsAFight = computed(() =>
  entry.events.some((event) => event.type === 'fightEnded' && event.rounds > 0),
)
const began = computed(() => entry.events[0]?.at ?? 0)
</script>

<template>
  <article>
    <div class="head">
      <p class="stamp soft clip grow">
        #{{ entry.id }} · {{ (brief ? shortStamp : stamp)(calendar, began)
        }}{{ entry.undone ? ' · undone' : '' }}
      </p>
      <EntryTools v-if="inHand" :entry="entry" :brief="brief" />
    </div>
    <component :is="stands(entry) ? 'div' : 'del'"
      ><LogLines :lines="lines" :since="began" />
      <template v-if="glance">
        <p v-for="{ name, words, why } in glance.targets" :key="name" class="target small">
          <WhyText :why="why" :tabindex="inHand ? 0 : -1"
            ><strong>{{ name }}</strong> {{ words }}</WhyText
          >
        </p>
        <div class="after small"><LogLines :lines="glance.after" :since="began" /></div> </template
    ></component>
    <EntryMarks :entry="entry" :in-hand="inHand" />
    <ActionButton v-if="endsAFight && stands(entry)" action="recap" class="slim">Read the recap</ActionButton>
  </article>
</template>

<style scoped>
article {
  border-top: 1px solid var(--line);
  padding: 0.2rem 0 0.5rem;
}

/* As high with its tools as without, so that nothing moves under the pointer. */
.head {
  align-items: center;
  display: flex;
  min-height: 1.5rem;
}

.stamp {
  font-size: 0.75rem;
}

.target {
  overflow-wrap: anywhere;
}

.after :deep(.lead) {
  font-weight: inherit;
}

del {
  --danger: var(--soft);

  color: var(--soft);
  display: block;
}
</style>
