<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import type { Id } from '@shared/base/fields'
import { faceOf } from '../../shell/faces'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'

const { who } = defineProps<{ who: Id }>()
const campaign = useCampaign()
const screen = useScreen()
const caster = computed(() => campaign.value.characters[who])
const dialog = computed(() => caster.value && faceOf(caster.value).castDialog)

// The command line may remove the caster while this is open.
watchEffect(() => {
  if (!dialog.value) screen.close()
})
</script>

<template>
  <component :is="dialog" v-if="dialog" :caster="caster" />
</template>
