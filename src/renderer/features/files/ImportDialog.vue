<script setup lang="ts">
import { FileUp } from '@lucide/vue'
import { computedAsync, useFileDialog } from '@vueuse/core'
import { computed, ref, shallowRef } from 'vue'
import { total } from '@shared/base/explained'
import { LIMITS } from '@shared/base/limits'
import { isRefusal } from '@shared/base/refusal'
import { count } from '@shared/base/words'
import { IMPORT_TOO_BIG } from '@shared/engine/sheets/import'
import type { Upload } from '@shared/protocol/requests'
import { useActs } from '../../state/acts'
import { useConnection } from '../../state/connection'
import { useScreen } from '../../state/screen'
import BigChoice from '../../ui/BigChoice.vue'
import { useDialog } from '../dialogs/dialog'
import DialogFrame from '../dialogs/DialogFrame.vue'
import ColumnMapper from './ColumnMapper.vue'
import ImportOutcome from './ImportOutcome.vue'
import { pastedCells, uploadOf } from './uploads'

const { files = [] } = defineProps<{ files?: File[] }>()
const connection = useConnection()
const acts = useActs()
const screen = useScreen()
const dialog = useDialog()
const picker = useFileDialog({ reset: true })
const uploads = shallowRef<Upload[]>([])
const title = ref('')

async function take(chosen: File[]): Promise<void> {
  screen.notice = null
  if (total(chosen.map(({ size }) => size)) > LIMITS.importBytes) acts.complain(IMPORT_TOO_BIG)
  else uploads.value = await Promise.all(chosen.map(uploadOf))
}
picker.onChange((chosen) => {
  if (chosen?.length) void take([...chosen])
})
void take(files)

const preview = computedAsync(async () =>
  uploads.value.length > 0 ? await acts.request('previewImport', { files: uploads.value }) : undefined,
)
const imported = computed(() => (isRefusal(preview.value?.outcome) ? undefined : preview.value?.outcome))

function map(index: number, mapping: Upload['mapping']): void {
  uploads.value = uploads.value.map((upload, at) => (at === index ? { ...upload, mapping } : upload))
}

function paste({ clipboardData }: ClipboardEvent): void {
  void take([pastedCells(clipboardData?.getData('text/plain') ?? '')])
}

async function finish(): Promise<void> {
  if (!imported.value) return
  const fields = { files: uploads.value, title: title.value.trim() || undefined }
  if (await acts.once(() => acts.request('import', fields))) dialog.close()
}
</script>

<template>
  <DialogFrame title="Import a party" :width="54">
    <div class="row sources">
      <BigChoice class="grow" title="Choose files" :icon="FileUp" data-first @click="picker.open()">
        CSV, TSV, xlsx, ods, PCGen, Foundry D35E or PF1, or Manaboard’s JSON; or drop them here
      </BigChoice>
      <input
        class="grow"
        aria-label="Paste cells"
        placeholder="Or paste cells from a spreadsheet, with their headers"
        @paste.prevent="paste"
      />
    </div>
    <template v-if="preview">
      <div class="stack preview" tabindex="0" role="region" aria-label="What the import will do">
        <p v-if="isRefusal(preview.outcome)" class="harm" role="alert">
          {{ preview.outcome.message }} Nothing was changed.
        </p>
        <ImportOutcome v-if="imported" :imported="imported" />
        <template v-for="(columns, index) in preview.tables" :key="index">
          <ColumnMapper
            v-if="columns"
            :name="uploads[index]?.name ?? ''"
            :columns="columns"
            :open="!imported || uploads[index]?.mapping !== undefined"
            @map="map(index, $event)"
          />
        </template>
      </div>
      <div class="row">
        <label v-if="!connection.snapshot" class="row grow">
          <span>Campaign title</span>
          <input v-model="title" class="grow" placeholder="New campaign" @keydown.enter="finish" />
        </label>
        <p v-else class="soft small grow">It is one step, and Undo takes it all back.</p>
        <button class="button primary" :disabled="!imported" @click="finish">
          Import {{ imported && count(imported.arrivals.length, 'character') }}
        </button>
      </div>
    </template>
  </DialogFrame>
</template>

<style scoped>
.sources {
  align-items: stretch;
}

.preview {
  max-height: 58vh;
  overflow-y: auto;
}
</style>
