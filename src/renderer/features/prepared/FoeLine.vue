<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { parseAmount } from '@shared/base/dice-sum'
import type { Id } from '@shared/base/fields'
import { parseNumber } from '@shared/base/matching'
import { signed } from '@shared/base/words'
import { ratesChallenge } from '@shared/features/challenge/challenge'
import type { FoeGroup } from '@shared/world/initiative/model'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { isSecondClick } from '../../ui/clicks'
import LiveField from '../../ui/LiveField.vue'
import { comingOf } from '../encounter/foe-form'
import FoeLineName from './FoeLineName.vue'

const { encounter, line, group } = defineProps<{ encounter: Id; line: number; group: FoeGroup }>()
const campaign = useCampaign()
const acts = useActs()
const coming = computed(() => comingOf(campaign.value, group))
const place = computed(() => ({ encounter, line, name: group.name }))

const boxes = computed(() => {
  const { character, monster, usualHp } = coming.value
  const initiative = { field: 'initiative', label: 'Initiative', blank: 'roll', read: parseNumber } as const
  // A sheet has all the rest.
  if (character || group.needsSheet) return [initiative]
  const rating = { field: 'cr', label: 'CR', blank: monster?.cr, read: String } as const
  return [
    { field: 'count', label: 'Number', blank: '1', read: parseNumber },
    { field: 'hp', label: 'Hp each', blank: usualHp?.toString(), read: parseAmount },
    ...(ratesChallenge(campaign.value) ? [rating] : []),
    { field: 'modifier', label: 'Modifier', blank: signed(monster?.initiative ?? 0), read: parseNumber },
    initiative,
  ] as const
})

const ticks = computed(() => {
  const { monster, entry } = coming.value
  const all = [
    { field: 'hidden', label: 'Hidden', offered: true },
    { field: 'ally', label: 'Ally', offered: true },
    { field: 'rollHp', label: 'Roll hp', offered: monster?.hpDice ?? group.rollHp },
    { field: 'plain', label: 'Plain', offered: entry },
  ] as const
  return all.filter(({ offered }) => offered)
})

const edit = (field: keyof FoeGroup, value: unknown): Promise<void> =>
  acts.give({ type: 'editInEncounter', ...place.value, changes: { [field]: value } })

/** Text that cannot be read is sent as it is, for the command to refuse. */
function editBox(field: keyof FoeGroup, read: (text: string) => unknown, text: string): Promise<void> {
  return edit(field, text === '' ? null : (read(text) ?? text))
}

function remove(click: MouseEvent): void {
  if (!isSecondClick(click)) void acts.give({ type: 'removeFromEncounter', ...place.value })
}
</script>

<template>
  <li class="row" :aria-label="group.name">
    <div class="grow who">
      <FoeLineName class="line" :group="group" :coming="coming" :rename="(name) => edit('name', name)" />
      <div class="row line small">
        <label v-for="{ field, label } in ticks" :key="field" class="tick">
          <input type="checkbox" :checked="group[field]" @change="edit(field, !group[field])" /> {{ label }}
        </label>
      </div>
    </div>
    <div class="boxes">
      <LiveField
        v-for="{ field, label, blank, read } in boxes"
        :key="field"
        :class="field"
        :label="label"
        :placeholder="blank"
        :value="group[field] ?? ''"
        :save="(text) => editBox(field, read, text)"
      />
      <button type="button" class="button slim quiet" :aria-label="`Remove ${group.name}`" @click="remove">
        <X />
      </button>
    </div>
  </li>
</template>

<style scoped>
li {
  border-bottom: 1px solid var(--line);
  gap: 0.4rem;
  padding-block: 0.35rem;
}

.who {
  flex-basis: 14rem;
}

.line {
  align-items: baseline;
  gap: 0 0.7rem;
}

/* Where there is no room beside the name, they go under it together. */
.boxes {
  align-items: end;
  display: flex;
  gap: 0.4rem;
  min-width: 0;
}

.boxes .field {
  min-width: 0;
  width: 3.4rem;
}

.boxes .hp {
  width: 5.2rem;
}
</style>
