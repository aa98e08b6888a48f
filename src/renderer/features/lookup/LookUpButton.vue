<script setup lang="ts">
import { BookOpen } from '@lucide/vue'
import { computed } from 'vue'
import type { TopicKind } from '@shared/features/lookup/topics'
import { useLookUp } from './look-up'

/** For beside a name whose own click does something else. It is not there if the name has no card. */
const { name, among } = defineProps<{ name: string; among: readonly TopicKind[] }>()
const lookUp = useLookUp()
const topic = computed(() => lookUp.called(name, among))
</script>

<template>
  <button
    v-if="topic"
    type="button"
    class="button quiet slim"
    :aria-label="`Look up ${topic.name}`"
    :title="`Look up ${topic.name}`"
    @click="lookUp.open(topic)"
  >
    <BookOpen /><slot />
  </button>
</template>
