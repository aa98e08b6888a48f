import { app } from 'electron'
import { findCampaignArgument } from '../campaign-argument'

/** Called with no path when the GM starts the app again without naming a campaign. */
type Receiver = (path: string | undefined) => void

export interface Arrivals {
  /** Gives the campaign that has been waiting, if any. Later ones go to the receiver. */
  receive: (receiver: Receiver) => string | undefined
}

/** Campaigns handed over by the system. One may come before there is a window, and waits for it. */
export function watchArrivals(): Arrivals {
  let waiting = findCampaignArgument(process.argv, process.cwd())
  let handOver: Receiver = (path) => {
    waiting = path ?? waiting
  }
  app.on('open-file', (event, path) => {
    event.preventDefault()
    handOver(path)
  })
  app.on('second-instance', (_event, argv, workingDir) => handOver(findCampaignArgument(argv, workingDir)))
  return {
    receive(receiver) {
      handOver = receiver
      return waiting
    },
  }
}
