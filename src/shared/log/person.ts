import type { Id } from '../campaign/fields'

/** Someone in an event, under the name they had at the time. */
export interface Person {
  id: Id
  name: string
}

export const person = ({ id, name }: Person): Person => ({ id, name })
