import { createPinia, setActivePinia } from 'pinia'
import { vi } from 'vitest'
import { newCampaign } from '@shared/engine/campaign'
import { useConnection } from '../connection'

/** Lets every promise that can be settled do so. */
const settled = () => new Promise((resolve) => setTimeout(resolve))

export function snapshotAt(revision, file = 'vale') {
  return { file, revision, undo: null, redo: null, campaign: newCampaign(`As of ${revision}`) }
}

/** A fresh page on a bridge whose far end the test plays, with a campaign open at revision 1. */
export function fakeMain() {
  const waiting = []
  let push
  let setContact
  vi.stubGlobal('window', {
    manaboard: {
      request: (json) => new Promise((resolve, reject) => waiting.push({ json, resolve, reject })),
      listen(onPush, onContact) {
        push = onPush
        setContact = onContact
      },
    },
  })
  setActivePinia(createPinia())
  useConnection()

  const main = {
    setContact,
    push: (message) => push(JSON.stringify(message)),
    /** The requests that await a reply, oldest first. */
    async asked() {
      await settled()
      return waiting.map(({ json }) => JSON.parse(json))
    },
    async reply(answer) {
      await settled()
      waiting.shift().resolve(JSON.stringify(answer))
      await settled()
    },
    async fail() {
      await settled()
      waiting.shift().reject(new Error('No contact.'))
      await settled()
    },
  }
  main.push({ type: 'snapshot', snapshot: snapshotAt(1) })
  return main
}
