<script setup lang="ts">
import { X } from '@lucide/vue'
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { useTemplateRef } from 'vue'
import { useScreen } from '../../state/screen'
import { focusAndSelect } from '../../ui/focus'
import { keepPopupsIn } from '../../ui/popups'
import { ignoreOpeningClicks, onClickOutside } from './clicks'
import { useDialog } from './dialog'
import NoticeBar from './NoticeBar.vue'

/** `sheer` leaves the board readable behind it, and `besideOrder` leaves the order uncovered. */
const { width = 30, place = 'middle' } = defineProps<{
  title: string
  width?: number
  place?: 'middle' | 'bottom'
  sheer?: boolean
  besideOrder?: boolean
}>()
const screen = useScreen()
const dialog = useDialog()

keepPopupsIn(useTemplateRef<HTMLElement>('popups'))
ignoreOpeningClicks()
let touched = false

function focusFirst(event: Event): void {
  const first = (event.target as HTMLElement).querySelector<HTMLElement>('[data-first]')
  if (!first) return
  event.preventDefault()
  focusAndSelect(first)
}

function touch({ target }: Event): void {
  touched = true
  // A refusal, and its offer to overrule, were about the form as it stood.
  if (target instanceof Element && !target.closest('[role=alert]')) screen.notice = null
}

/** A stray click must not throw away what the GM has put in. Escape and the cross are meant. */
const pressOutside = onClickOutside(() => {
  // Targets that are picked in the order are put in without touching the dialog.
  if (!touched && !screen.picking?.picked.length) dialog.close()
})

function showObjection({ target }: Event): void {
  if (!(target instanceof HTMLInputElement)) return
  screen.notice = { message: target.validationMessage, tone: 'harm' }
  target.focus()
}
</script>

<template>
  <DialogRoot open @update:open="dialog.close()">
    <DialogPortal>
      <DialogOverlay class="veil" :class="[place, { sheer, beside: besideOrder }]">
        <DialogContent
          class="dialog stack"
          :style="{ width: `${width}rem` }"
          :aria-describedby="undefined"
          @open-auto-focus="focusFirst"
          @input="touch"
          @click.capture="touch"
          @pointer-down-outside="pressOutside"
          @invalid.capture.prevent="showObjection"
        >
          <DialogTitle class="clip">{{ title }}</DialogTitle>
          <slot />
          <NoticeBar v-if="dialog.isOnTop()" />
          <button type="button" class="button quiet slim shut" aria-label="Close" @click="dialog.close()">
            <X />
          </button>
          <div ref="popups" class="popups" />
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.veil {
  align-items: safe center;
  background: var(--veil);
  display: flex;
  inset: 0;
  justify-content: center;
  overflow-y: auto;
  padding: 1rem;
  position: fixed;
  z-index: 20;
}

.veil.bottom {
  align-items: safe end;
}

.veil.sheer {
  background: none;
}

@media (width >= 62rem) {
  .veil.beside {
    left: var(--order);
  }
}

.dialog {
  animation: rise var(--quick) ease-out;
  background: var(--card);
  border: 1px solid var(--line-strong);
  border-radius: calc(var(--radius) + 4px);
  box-shadow: var(--shadow);
  max-width: 100%;
  overflow-wrap: anywhere;
  padding: 1rem 1.15rem 1.15rem;
  position: relative;
}

.dialog > h2 {
  line-height: 1.3;
  margin-right: 2rem;
}

.dialog > .shut {
  position: absolute;
  right: 0.7rem;
  top: 1rem;
}

.dialog > .popups {
  display: contents;
}

@keyframes rise {
  from {
    translate: 0 6px;
  }
}
</style>
