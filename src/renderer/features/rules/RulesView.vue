<script setup lang="ts">
import { FlaskConical } from '@lucide/vue'
import { computed } from 'vue'
import { settingsShown } from '@shared/engine/rules/settings'
import { systemsInPlay } from '@shared/engine/systems'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import LiveField from '../../ui/LiveField.vue'
import ActionButton from '../actions/ActionButton.vue'
import { useFaces } from '../faces/face'
import SettingCard from './SettingCard.vue'

const campaign = useCampaign()
const faces = useFaces()
const acts = useActs()
const systems = computed(() => systemsInPlay(campaign.value))
</script>

<template>
  <div class="stack">
    <div class="row bottom">
      <div class="grow">
        <h2>House rules</h2>
        <p class="soft">
          For this campaign alone. A change applies from now on, is logged, and can be undone.
        </p>
      </div>
      <LiveField
        label="Campaign title"
        :value="campaign.title"
        :save="(title) => acts.give({ type: 'renameCampaign', title })"
      />
      <ActionButton action="showLab"><FlaskConical /> Lab</ActionButton>
    </div>
    <div class="masonry">
      <SettingCard
        v-for="setting in settingsShown(systems, campaign.rules)"
        :key="setting.word"
        :setting="setting"
      />
    </div>
    <template v-for="system in systems" :key="system">
      <component :is="faces[system].ruleTables" v-if="faces[system].ruleTables" />
    </template>
  </div>
</template>
