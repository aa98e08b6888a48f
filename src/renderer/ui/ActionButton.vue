<script setup lang="ts">
import { computed } from 'vue'
import { ACTIONS, type Action, type ActionId } from '@shared/protocol/actions'
import { useActions } from '../app/actions'
import { keyLabel } from '../app/shortcuts'
import ForesightLines from '../clock/ForesightLines.vue'
import WithTip from './WithTip.vue'

defineOptions({ inheritAttrs: false })
const { action } = defineProps<{ action: ActionId }>()
const actions = useActions()
const described = computed((): Action => ACTIONS[action])
const available = computed(() => actions.isAvailable(action))
</script>

<template>
  <WithTip>
    <button
      type="button"
      class="button"
      v-bind="$attrs"
      :disabled="!available"
      @click="actions.start(action)"
    >
      <slot>{{ described.label }}</slot>
    </button>
    <template #tip>
      <strong>{{ described.label }}</strong>
      <kbd v-if="described.keys">{{ keyLabel(described.keys) }}</kbd>
      <ForesightLines :command="actions.commandOf(action)" />
    </template>
  </WithTip>
</template>
