import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import type { Entry } from '@shared/engine/events'
import type { Act } from '@shared/kernel/phrase'
import { answered, type Answer, type Question } from '@shared/kernel/question'
import type { Answers, Reply, RequestOf, RequestType } from '@shared/protocol/requests'
import { useConnection } from './connection'
import { useScreen } from './screen'

interface Asking {
  question: Question
  /** Without an answer, the act is dropped. */
  settle: (answer?: Answer) => void
}

/** Takes over a cast that has come to its result, with every answer that it has had so far. */
type Reviewer<Asked extends Act> = (act: Asked, question: Question) => void

/** What stays with an act through its questions and overrulings. */
interface Errand<Asked extends Act> {
  then?: (entry: Entry) => void
  review?: Reviewer<Asked>
  /** The key of the player's proposal that it takes. */
  proposal?: string
}

const NEEDS_NO_ASSURANCE = ['unchanged', 'noHistory', 'noContact']

/** The page's one road to a change: send it, put any question to the GM, show any refusal. */
export const useActs = defineStore('acts', () => {
  const connection = useConnection()
  const screen = useScreen()
  // Each act waits for the reply to the last, so that none overtakes a long one, or follows one that was lost.
  let latest: Promise<unknown> = Promise.resolve()
  /** The dialogs whose submission awaits its reply. Undefined stands for the page beneath them. */
  const submitting = new Set<number | undefined>()
  /** The question that is before the GM. The shell shows it. */
  const asking = shallowRef<Asking | null>(null)

  function complain(refusal: Refusal, overrule?: () => unknown): void {
    const message = NEEDS_NO_ASSURANCE.includes(refusal.code)
      ? refusal.message
      : `${refusal.message} Nothing was changed.`
    screen.notice = { message, tone: 'harm', overrule: refusal.liftable ? overrule : undefined }
  }

  /** The reply, unless it is a refusal, which is shown. */
  function accepted<T>(reply: T | Refusal): T | undefined {
    if (!isRefusal(reply)) return reply
    complain(reply)
    return undefined
  }

  /** Asks for anything that is no command. A refusal is shown, and gives nothing. */
  async function request<Type extends RequestType>(
    type: Type,
    fields: RequestOf<Type>,
  ): Promise<Answers[Type] | undefined> {
    return accepted<Answers[Type]>(await connection.ask(type, fields, screen.meantFile()))
  }

  /** Quick keys may each come back with the same question; it is put only once. */
  async function put(question: Question): Promise<Answer | undefined> {
    if (asking.value) return undefined
    const answer = await new Promise<Answer | undefined>((settle) => (asking.value = { question, settle }))
    asking.value = null
    return answer
  }

  function sendInTurn(act: Act, proposal?: string): Promise<Reply<'command'>> {
    const file = screen.meantFile()
    const sent = latest.then(() => {
      if (act.type === 'undo' || act.type === 'redo') return connection.ask(act.type, {}, file)
      return proposal === undefined
        ? connection.ask('command', { command: act }, file)
        : connection.ask('takeProposal', { key: proposal, command: act }, file)
    })
    latest = sent
    return sent
  }

  async function carryOut<Asked extends Act>(act: Asked, errand: Errand<Asked> = {}): Promise<void> {
    const { then, review, proposal } = errand
    const reply = await sendInTurn(act, proposal)
    if (reply.kind === 'done') {
      screen.notice = null
      if (screen.editing?.key === proposal) screen.editing = null
      then?.(reply.entry)
    } else if (reply.kind === 'refusal') {
      complain(reply, () => once(() => carryOut({ ...act, anyway: true }, errand)))
    } else if (reply.result && review) {
      screen.notice = null
      review(act, reply)
    } else {
      const answer = await put(reply)
      if (answer) await carryOut(answered(act, reply, answer), errand)
    }
  }

  /** The one guard against a double submit: a second Enter or click before the reply is ignored, and gives nothing. */
  async function once<T>(submission: () => Promise<T>): Promise<T | undefined> {
    const sender = screen.dialogs.at(-1)?.id
    if (submitting.has(sender)) return undefined
    submitting.add(sender)
    try {
      return await submission()
    } finally {
      submitting.delete(sender)
    }
  }

  /** For a key or a button, of which every press counts. */
  const give = (act: Act): Promise<void> => carryOut(act)

  const takenBy = (act: Act): string | undefined =>
    screen.dialogs.length === 1 && screen.editing?.isTakenBy(act) ? screen.editing.key : undefined

  /** For a form. `then` runs once the act is carried out, even if that takes an answer or an overruling. */
  const submit = <Asked extends Act>(
    act: Asked,
    then?: (entry: Entry) => void,
    review?: Reviewer<Asked>,
  ): Promise<void> => once(() => carryOut(act, { then, review, proposal: takenBy(act) }))

  /** Carries out a player's proposal by this act. */
  const take = <Asked extends Act>(
    proposal: string,
    act: Asked,
    then: (entry: Entry) => void,
    review?: Reviewer<Asked>,
  ): Promise<void> => once(() => carryOut(act, { then, review, proposal }))

  return { asking, give, submit, take, request, once, complain, accepted }
})
