<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import type { Id } from '@shared/base/fields'
import { useCampaign } from '../../state/connection'
import { useDialog } from '../dialogs/dialog'
import { useFaces } from '../faces/face'

const { who } = defineProps<{ who: Id }>()
const campaign = useCampaign()
const faces = useFaces()
const dialog = useDialog()
const caster = computed(() => campaign.value.characters[who])
const form = computed(() => caster.value && faces[caster.value.magic.system].castDialog)

// The command line may remove the caster while this is open.
watchEffect(() => {
  if (!form.value) dialog.close()
})
</script>

<template>
  <component :is="form" v-if="form && caster" :caster="caster" />
</template>
