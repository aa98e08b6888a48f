import type { ServeSeats } from '../../desk/seats/service'

/** The server is loaded only when the seats are opened, so that no launch waits for it. */
export const seatsFrom =
  (pageDir: string): ServeSeats =>
  async (service, address, port) =>
    (await import('./server')).serveSeats({ service, pageDir }, address, port)
