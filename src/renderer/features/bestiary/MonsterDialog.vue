<script setup lang="ts">
import { computed } from 'vue'
import { asTyped, fromTyped, MONSTER_HEADERS } from '@shared/features/stat-blocks/typed'
import type { Monster } from '@shared/world/bestiary/model'
import { shippedMonster } from '@shared/world/bestiary/shipped'
import { useActs } from '../../state/acts'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'
import ResumedEdits from '../dialogs/ResumedEdits.vue'
import { useUnsentEdits } from '../dialogs/unsent'
import DefencesRead from '../figures/DefencesRead.vue'
import StatFields from '../figures/StatFields.vue'

/** Keeps `draft` as a new creature, or in place of the entry `formerly`. */
const { draft, formerly } = defineProps<{ draft: Monster; formerly?: string }>()
const emit = defineEmits<{ kept: [name: string] }>()
const acts = useActs()
const dialog = useDialog()
const { form, isResumed, discard } = useUnsentEdits('creature', asTyped(draft))
const keepsName = formerly !== undefined && shippedMonster(formerly) !== undefined
const replaced = computed(() => shippedMonster(form.value.name ?? ''))

function save(): void {
  const monster = acts.accepted(fromTyped(form.value))
  if (!monster) return
  void acts.submit({ type: 'saveMonster', monster, formerly }, () => {
    discard()
    dialog.close()
    emit('kept', monster.name)
  })
}
</script>

<template>
  <FormDialog :title="formerly ?? 'A new creature'" submit="Save" :width="62" @submit="save">
    <ResumedEdits v-if="isResumed" @discard="discard" />
    <div class="row">
      <label class="field grow"
        ><span>Name</span><input v-model="form.name" :readonly="keepsName" data-first
      /></label>
      <label class="field"
        ><span>{{ MONSTER_HEADERS.hpDice }}</span
        ><input v-model="form.hpDice" placeholder="e.g. 6d8+36"
      /></label>
    </div>
    <StatFields v-slot="{ field, long }">
      <label class="field">
        <span>{{ MONSTER_HEADERS[field] }}</span>
        <textarea v-if="long" v-model="form[field]" />
        <input v-else v-model="form[field]" spellcheck="false" />
      </label>
    </StatFields>
    <DefencesRead :text="form.defences" />
    <template #beside>
      <p v-if="replaced" class="small">
        This takes the place of the SRD’s {{ replaced.name }}, until you revert it.
      </p>
      <p v-else class="soft small">
        Only the name is needed. A blank is unknown, and a dash is a score that it lacks.
      </p>
    </template>
  </FormDialog>
</template>

<style scoped>
textarea {
  field-sizing: content;
  max-height: 9rem;
  resize: none;
}
</style>
