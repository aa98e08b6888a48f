<script setup lang="ts">
import { useDialog } from '../dialogs/dialog'
import DialogFrame from '../dialogs/DialogFrame.vue'
import CampaignList from './CampaignList.vue'
import SampleChoices from './SampleChoices.vue'

const dialog = useDialog()
</script>

<template>
  <DialogFrame title="Open a campaign" :width="34">
    <CampaignList takes-focus @opened="dialog.close()" />
    <h3>Or a fresh sample</h3>
    <SampleChoices @opened="dialog.close()" />
  </DialogFrame>
</template>
