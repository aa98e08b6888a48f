<script setup lang="ts">
import { Menu } from '@lucide/vue'
import { computed } from 'vue'
import { ACTION_LIST } from '@shared/protocol/actions'
import { useActions } from '../../state/actions'
import DropMenu from '../../ui/DropMenu.vue'
import { menuItemOf } from './menu-item'

const actions = useActions()
const items = computed(() =>
  ACTION_LIST.filter(({ id, menu }) => menu === 'File' || menu === 'Help' || id === 'switchTheme').map(
    (action) => menuItemOf(action, actions.start),
  ),
)
</script>

<template>
  <DropMenu label="Menu" :items="items"><Menu /></DropMenu>
</template>
