import type { Campaign } from '@shared/engine/campaign'
import { playersView } from '@shared/features/players/view'
import type { Push } from '@shared/protocol/requests'

type Listener = (json: string) => void

/** The pages that listen: the GM's, which hear everything, and the players', which hear only their view. */
export class Audience {
  private readonly listeners = new Set<Listener>()
  private readonly followers = new Set<(push: Push) => void>()

  constructor(private readonly shown: () => Campaign | undefined) {}

  subscribe(listener: Listener): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** For main's own parts, which hear of each push before any page does. */
  follow(follower: (push: Push) => void): void {
    this.followers.add(follower)
  }

  /** Says nothing unless the view has changed: even an empty push would tell of a hidden turn. */
  subscribePlayers(listener: Listener): () => void {
    let sent: string | undefined
    const update = (): void => {
      const campaign = this.shown()
      const json = JSON.stringify(campaign ? playersView(campaign) : null)
      if (json !== sent) listener(json)
      sent = json
    }
    update()
    return this.subscribe(update)
  }

  push(push: Push): void {
    for (const follower of this.followers) follower(push)
    const json = JSON.stringify(push)
    for (const listener of this.listeners) listener(json)
  }
}
