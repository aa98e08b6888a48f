<script setup lang="ts">
import { computed } from 'vue'
import { count } from '@shared/base/words'
import type { Spell } from '@shared/world/spells/model'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import DropMenu from '../../ui/DropMenu.vue'

/** With `label` it stands for one spell's art; without, it assigns all of `spells`. */
const { spells } = defineProps<{ spells: readonly Spell[]; label?: string }>()
const campaign = useCampaign()
const acts = useActs()

const arts = computed(() =>
  campaign.value.rules.fudge.artNames.map((label, art) => ({
    label,
    choose: () => acts.give({ type: 'assignArt', art, spells: spells.map(({ name }) => name) }),
  })),
)
</script>

<template>
  <DropMenu
    v-if="label"
    class="slim quiet"
    :label="`${label}: the art of ${spells[0]?.name}`"
    :items="arts"
    >{{ label }}</DropMenu
  >
  <DropMenu v-else class="slim" :label="`Assign ${count(spells.length, 'spell')} to an art`" :items="arts">
    Assign {{ count(spells.length, 'spell') }} to an art
  </DropMenu>
</template>
