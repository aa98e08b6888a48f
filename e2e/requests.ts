// The browser host's requests go up a socket that is open already, so Playwright's routes cannot reach them.

/** Holds back the page's requests that match, until the function that it gives is called. */
export async function holdRequests(page, matching = /^/) {
  const release = await page.evaluateHandle((wanted) => {
    const { send } = WebSocket.prototype
    const held = []
    WebSocket.prototype.send = function (text) {
      if (wanted.test(text)) held.push(() => send.call(this, text))
      else send.call(this, text)
    }
    return () => {
      WebSocket.prototype.send = send
      for (const sendNow of held) sendNow()
    }
  }, matching)
  return () => release.evaluate((letGo) => letGo())
}

/** Gives a function that counts the requests which have been sent since, and not yet answered. */
export async function watchRequests(page) {
  const unanswered = await page.evaluateHandle(() => {
    const { send } = WebSocket.prototype
    const tickets = new Set()
    const onMessage = ({ data }) => tickets.delete(Number.parseInt(data))
    WebSocket.prototype.send = function (text) {
      tickets.add(Number.parseInt(text))
      this.addEventListener('message', onMessage)
      send.call(this, text)
    }
    return tickets
  })
  return () => unanswered.evaluate(({ size }) => size)
}
