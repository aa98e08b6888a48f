<script setup lang="ts">
import { useDraft } from '../../features/rules/draft'
import LiveField from '../../ui/LiveField.vue'

const draft = useDraft()

function rename(art: number, name: string): Promise<void> {
  draft.change({ fudge: { artNames: draft.rules.fudge.artNames.with(art, name) } })
  return Promise.resolve()
}
</script>

<template>
  <section class="card stack">
    <h3>The ten arts</h3>
    <p class="soft small">
      The author names only the Forge. The other names, and the assignment of spells by school, are
      Manaboard’s own. Assign spells under Spells.
    </p>
    <div class="fields">
      <LiveField
        v-for="(name, art) in draft.rules.fudge.artNames"
        :key="art"
        :label="`Art ${art + 1}`"
        :value="name"
        :save="(text) => rename(art, text)"
      />
    </div>
  </section>
</template>
