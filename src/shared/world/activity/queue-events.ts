import { allOf, count, cutShort } from '../../base/words'
import type { EventRules, Person } from '../../kernel/event'

type QueueEvent =
  | { type: 'tasksQueued'; who: Person; labels: string[] }
  | { type: 'tasksUnqueued'; who: Person; labels: string[] }
  | { type: 'queueOrdered'; who: Person; label: string; to: number }
  | { type: 'taskSkipped'; who: Person; label: string; why: string }
  | { type: 'watchMissed'; who: Person; label: string }

const inBrief = (labels: string[]): string =>
  labels.length === 1 ? labels.join() : count(labels.length, 'task')

export const queueEvents: EventRules<QueueEvent> = {
  tasksQueued: {
    kind: 'time',
    words: ({ who, labels }) => ({
      text: `${who.name} queues ${inBrief(labels)}.`,
      detail: labels.length > 1 ? cutShort(labels, 6).join(' · ') : undefined,
      act: `Queue ${inBrief(labels)}`,
    }),
  },
  tasksUnqueued: {
    kind: 'time',
    words: ({ who, labels }) => ({
      text: `${who.name}’s queue loses ${allOf(cutShort(labels, 4))}.`,
      act: `Unqueue ${inBrief(labels)}`,
    }),
  },
  queueOrdered: {
    kind: 'time',
    words: ({ who, label, to }) => ({
      text: `${who.name} puts ${label} at number ${to} in the queue.`,
      act: 'Reorder the queue',
    }),
  },
  taskSkipped: {
    kind: 'time',
    distinct: true,
    words: ({ who, label, why }) => ({ text: `${who.name} skips ${label}.`, detail: why }),
  },
  watchMissed: {
    kind: 'time',
    words: ({ who, label }) => ({
      text: `Nobody keeps ${who.name}’s watch while ${who.name} is ${label}.`,
      tone: 'harm',
    }),
  },
}
