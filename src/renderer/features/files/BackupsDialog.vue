<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Backup } from '@shared/protocol/requests'
import { useActs } from '../../state/acts'
import { useScreen } from '../../state/screen'
import { useDialog } from '../dialogs/dialog'
import DialogFrame from '../dialogs/DialogFrame.vue'
import { realDate, WHY_MADE } from './backup-words'

const acts = useActs()
const screen = useScreen()
const dialog = useDialog()
const shelf = shallowRef<{ folder: string; backups: Backup[] }>()

async function list(makeOne: boolean): Promise<void> {
  shelf.value = (await acts.request('backups', { makeOne })) ?? shelf.value
}
void list(false)

async function restore(backup: Backup): Promise<void> {
  if (!(await acts.once(() => acts.request('restore', { name: backup.name })))) return
  dialog.close()
  screen.notice = {
    message: `Back at ${backup.gameDate}. What you had a moment ago is under Backups.`,
    tone: 'plain',
  }
}
</script>

<template>
  <DialogFrame title="Backups" :width="54">
    <p class="soft">
      Made soon after opening and in lulls during play. Restoring one first saves the present.
    </p>
    <template v-if="shelf">
      <div v-if="shelf.backups.length > 0" class="list">
        <table>
          <thead>
            <tr>
              <th>In the game</th>
              <th colspan="3">Made</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="backup in shelf.backups" :key="backup.name">
              <th scope="row">
                {{ backup.gameDate }}
                <span v-if="backup.ofAnother" class="soft small"
                  >in “{{ backup.title }}”, which was here before,
                </span>
                <span v-if="backup.lastAct" class="soft small">after {{ backup.lastAct }}</span>
              </th>
              <td>{{ realDate(backup) }}</td>
              <td class="soft small">{{ WHY_MADE[backup.reason] }}</td>
              <td><button class="button slim" @click="restore(backup)">Restore</button></td>
            </tr>
          </tbody>
        </table>
      </div>
      <p v-else class="empty">There are none yet.</p>
      <div class="row">
        <p class="soft small grow">{{ shelf.folder }}</p>
        <button class="button" @click="list(true)">Back up now</button>
      </div>
    </template>
  </DialogFrame>
</template>

<style scoped>
.list {
  max-height: 55vh;
  overflow-y: auto;
}

table {
  width: 100%;
}

td:last-child {
  text-align: right;
}
</style>
