import { isRefusal } from '@shared/base/refusal'
import type { Reply } from '@shared/protocol/requests'
import type { SeatsState } from '@shared/protocol/seats'
import type { Api } from '../../desk/api'

async function ask(api: Api, request: object): Promise<SeatsState> {
  const reply = JSON.parse(await api.request(JSON.stringify(request))) as Reply<'seats'>
  if (isRefusal(reply)) throw new Error(reply.message)
  return reply.seats
}

/** Opens the seats and prints their addresses. Whether they are kept open stays as the GM left it. */
export async function openSeatsAt(api: Api, address: string): Promise<void> {
  const { keepOpen } = await ask(api, { type: 'seats' })
  const { seats, television } = await ask(api, { type: 'openSeats', address, keepOpen })
  for (const { name, url } of seats) console.error(`${name}: ${url}`)
  if (television) console.error(`The television: ${television}`)
}
