<script setup lang="ts">
import { PARTY_FORMAT_NAMES, PARTY_FORMATS, type PartyFormat } from '@shared/exports/formats'
import { useConnection } from '../app/connection'
import BigChoice from '../ui/BigChoice.vue'
import DialogFrame from '../ui/DialogFrame.vue'
import { useDelivery } from './delivery'

const connection = useConnection()
const deliver = useDelivery()

async function save(format: PartyFormat): Promise<void> {
  deliver(await connection.ask('export', { format }))
}
</script>

<template>
  <DialogFrame title="Export the party">
    <BigChoice
      v-for="format in PARTY_FORMAT_NAMES"
      :key="format"
      :title="PARTY_FORMATS[format].label"
      @click="save(format)"
    >
      {{ PARTY_FORMATS[format].purpose }}
    </BigChoice>
  </DialogFrame>
</template>
