<script setup lang="ts">
import { ChevronDown, UserPlus } from '@lucide/vue'
import { computed } from 'vue'
import { ACTION_LIST } from '@shared/protocol/actions'
import ActionButton from '../features/actions/ActionButton.vue'
import { menuItemOf } from '../features/actions/menu-item'
import { useActions } from '../state/actions'
import { useCampaignBetweenTurns } from '../state/connection'
import { useScreen } from '../state/screen'
import DropMenu from '../ui/DropMenu.vue'
import { steady } from '../ui/steady'

/** The lab is a part of House rules, and has no tab of its own. */
const VIEWS = ACTION_LIST.filter(({ id }) => id.startsWith('show') && id !== 'showLab')
/** A table that keeps only mana and the clock never needs these. */
const FOR_FOES: readonly string[] = ['showBestiary', 'showEncounters']

const campaign = useCampaignBetweenTurns()
const title = computed(() => campaign.value.title)
const screen = useScreen()
const actions = useActions()
const current = computed(() =>
  screen.view?.name === 'showLab' ? 'showRules' : (screen.view?.name ?? 'showParty'),
)
const keepsFoes = steady(() => {
  const { monsters, encounters } = campaign.value
  return Object.keys(monsters).length + Object.keys(encounters).length > 0
})
const tucked = computed(() =>
  keepsFoes.value || FOR_FOES.includes(current.value) ? [] : VIEWS.filter(({ id }) => FOR_FOES.includes(id)),
)
const tabs = computed(() => VIEWS.filter((view) => !tucked.value.includes(view)))
</script>

<template>
  <nav class="row" aria-label="Views">
    <template v-for="{ id } in tabs" :key="id">
      <ActionButton
        v-if="actions.isAvailable(id)"
        :action="id"
        class="quiet slim"
        :aria-current="current === id ? 'page' : undefined"
      />
    </template>
    <DropMenu
      v-if="tucked.length > 0"
      label="More views"
      class="quiet slim"
      :items="tucked.map((view) => menuItemOf(view, actions.start))"
      >More <ChevronDown
    /></DropMenu>
    <h1 class="clip soft" :title="title">{{ title }}</h1>
    <ActionButton action="addCharacter" class="quiet slim"><UserPlus /> Add a character</ActionButton>
  </nav>
</template>

<style scoped>
nav {
  gap: 0.2rem;
  padding: 0.5rem 0.85rem 0.4rem;
}

h1 {
  flex: 1 1 0;
  font-size: 1.05rem;
  padding-inline: 0.5rem;
  text-align: right;
}
</style>
