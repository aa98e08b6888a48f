<script setup lang="ts">
import { computed } from 'vue'
import { ACTIONS, type Action, type ActionId } from '@shared/protocol/actions'
import { useActions } from '../../state/actions'
import { keyLabel } from '../../ui/keys'
import WithTip from '../../ui/WithTip.vue'
import ForesightLines from '../lines/ForesightLines.vue'

defineOptions({ inheritAttrs: false })
const { action } = defineProps<{ action: ActionId; tipSide?: 'right' }>()
const actions = useActions()
const described = computed((): Action => ACTIONS[action])
const available = computed(() => actions.isAvailable(action))
</script>

<template>
  <WithTip :side="tipSide">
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
