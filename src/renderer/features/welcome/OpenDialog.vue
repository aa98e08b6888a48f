<script setup lang="ts">
import { useScreen } from '../../state/screen'
import DialogFrame from '../dialogs/DialogFrame.vue'
import CampaignList from './CampaignList.vue'
import SampleChoices from './SampleChoices.vue'

const screen = useScreen()
</script>

<template>
  <DialogFrame title="Open a campaign" :width="34">
    <CampaignList takes-focus @opened="screen.close()" />
    <h3>Or a fresh sample</h3>
    <SampleChoices @opened="screen.close()" />
  </DialogFrame>
</template>
