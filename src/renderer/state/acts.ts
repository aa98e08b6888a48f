import { defineStore } from 'pinia'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import type { Act } from '@shared/kernel/phrase'
import { answered, type Answer, type Question } from '@shared/kernel/question'
import type { Answers, RequestOf, RequestType } from '@shared/protocol/requests'
import QuestionDialog from '../features/questions/QuestionDialog.vue'
import { useConnection } from './connection'
import { useScreen } from './screen'

const NEEDS_NO_ASSURANCE = ['unchanged', 'noHistory', 'noContact']

/** The page's one road to a change: send it, put any question to the GM, show any refusal. */
export const useActs = defineStore('acts', () => {
  const connection = useConnection()
  const screen = useScreen()
  // Over HTTP, quick keys could otherwise arrive out of order.
  let latest: Promise<unknown> = Promise.resolve()
  let submitting = false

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
  function put(question: Question): Promise<Answer | undefined> {
    if (screen.dialogs.at(-1)?.component === QuestionDialog) return Promise.resolve(undefined)
    return new Promise((settle) => screen.open(QuestionDialog, { question, settle }))
  }

  async function send(order: Act, then?: () => void): Promise<void> {
    const file = screen.meantFile()
    const sent = latest.then(() =>
      order.type === 'undo' || order.type === 'redo'
        ? connection.ask(order.type, {}, file)
        : connection.ask('command', { command: order }, file),
    )
    latest = sent
    const reply = await sent
    if (reply.kind === 'done') {
      screen.notice = null
      then?.()
    } else if (reply.kind === 'refusal') {
      complain(reply, () => give({ ...order, anyway: true }, then))
    } else {
      const answer = await put(reply)
      if (answer) await send(answered(order, reply, answer), then)
    }
  }

  /**
   * `then` runs once the order is carried out, even if that takes an answer or an overruling.
   * It marks a form's submission, so a second Enter before the first is answered is ignored.
   */
  async function give(order: Act, then?: () => void): Promise<void> {
    if (!then) return send(order)
    if (submitting) return
    submitting = true
    await send(order, then).finally(() => (submitting = false))
  }

  return { give, request, complain, accepted }
})
