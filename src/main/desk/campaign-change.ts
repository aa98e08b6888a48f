import type { Api } from './api'

/** Calls the listener whenever another campaign, or none, takes the open one's place. */
export function onCampaignChange(api: Api, listener: () => void): void {
  let file = api.file()
  api.subscribe(() => {
    if (api.file() === file) return
    file = api.file()
    listener()
  })
}
