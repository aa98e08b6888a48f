<script setup lang="ts">
import { computed, nextTick, ref, useId, useTemplateRef, watch } from 'vue'
import { isRefusal } from '@shared/base/refusal'
import { lineFor } from '@shared/features/retyping/line-for'
import { useActions } from '../../state/actions'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import PastSight from '../corrections/PastSight.vue'
import { useDialog } from '../dialogs/dialog'
import DialogFrame from '../dialogs/DialogFrame.vue'
import ForesightLines from '../lines/ForesightLines.vue'
import { useLookUp } from '../lookup/look-up'
import { useEntering } from './entering'
import SuggestionList from './SuggestionList.vue'
import { useSuggestions, type Suggestion } from './suggestions'

const screen = useScreen()
const dialog = useDialog()
const actions = useActions()
const lookUp = useLookUp()
const listId = useId()
const campaign = useCampaign()
const { editing } = screen
const typed = ref(
  editing ? ((editing.command && lineFor(campaign.value, editing.command)) ?? `${editing.name} `) : '',
)
const list = useTemplateRef('list')
const { parsed, suggestions, meant, remember } = useSuggestions(typed)
const { enter, goBack, startAnother } = useEntering(typed)

const highlighted = ref(0)
const card = computed(() => {
  const suggestion = suggestions.value[highlighted.value]
  return suggestion?.kind === 'card' ? suggestion.topic : undefined
})
const command = computed(() => {
  const [first] = suggestions.value
  if (first?.kind !== 'act') return undefined
  return first.act.type === 'undo' || first.act.type === 'redo' ? undefined : first.act
})
watch(typed, () => {
  screen.notice = null
  highlighted.value = 0
})

async function choose(suggestion: Suggestion): Promise<void> {
  if (suggestion.kind === 'fill') typed.value = suggestion.line
  else if (suggestion.kind === 'past') await goBack(suggestion.asked)
  else if (suggestion.kind === 'act') enter(suggestion.act, () => remember(suggestion.label))
  else {
    dialog.close()
    await nextTick()
    if (suggestion.kind === 'card') lookUp.open(suggestion.topic)
    else actions.start(suggestion.id)
  }
}

function complete(event: KeyboardEvent): void {
  const first = suggestions.value.find(({ kind }) => kind === 'fill')
  if (!first || typed.value === '') return
  event.preventDefault()
  event.stopPropagation()
  void choose(first)
}
</script>

<template>
  <DialogFrame
    :title="screen.editing ? `${screen.editing.name} proposes: ${screen.editing.words}` : 'What happens?'"
    :width="42"
    place="bottom"
    sheer
  >
    <div class="stack">
      <input
        v-model="typed"
        type="text"
        data-first
        role="combobox"
        :aria-expanded="suggestions.length > 0"
        :aria-controls="listId"
        aria-label="Quick entry"
        placeholder="+2h · all sleep · a name and a spell · a monster or condition to look up"
        spellcheck="false"
        autocomplete="off"
        :aria-activedescendant="suggestions[highlighted] && `${listId}-${highlighted}`"
        @keydown.enter.up.down.page-up.page-down="list?.press($event)"
        @keydown.tab.exact="complete"
        @keydown.ctrl.k.prevent="startAnother"
        @keydown.meta.k.prevent="startAnother"
      />
      <div class="below">
        <div class="sight" aria-live="polite">
          <p v-if="card">{{ card.summary() }}</p>
          <PastSight v-else-if="suggestions[0]?.kind === 'past'" :asked="suggestions[0].asked" />
          <ForesightLines v-else-if="command" :command="command" />
          <p
            v-else-if="typed.trim() && isRefusal(parsed.result) && suggestions[0]?.kind !== 'action'"
            :class="suggestions.length > 0 ? 'soft' : 'harm'"
          >
            {{ parsed.result.message }}
          </p>
          <p v-else class="soft">What the line will do is shown here before you press Enter.</p>
          <p v-if="meant && !card" class="meant small">{{ meant.why }}</p>
        </div>
        <SuggestionList
          v-show="suggestions.length > 0"
          :id="listId"
          ref="list"
          v-model="highlighted"
          class="list"
          :suggestions="suggestions"
          @choose="choose"
        />
      </div>
    </div>
  </DialogFrame>
</template>

<style scoped>
.below {
  display: grid;
  gap: 0.9rem;
  grid-template: 'list sight' 12rem / minmax(0, 1fr) minmax(0, 1fr);
}

.sight {
  contain: strict;
  grid-area: sight;
  overflow-y: auto;
}

.meant {
  color: var(--gold);
  margin-top: 0.4rem;
}

.list {
  contain: strict;
  grid-area: list;
  overflow-y: auto;
}
</style>
