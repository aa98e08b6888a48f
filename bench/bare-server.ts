// The least that a console could be: a key asks for one durable write, and the reply redraws one line.
import { createServer } from 'node:http'
import { bareDatabase } from './bare-commit'

const PAGE = `<!doctype html>
<section aria-label="Initiative"><p aria-current="true">Turn 0</p></section>
<script>
  addEventListener('keydown', async () => {
    const response = await fetch('next', { method: 'POST' })
    document.querySelector('p').textContent = await response.text()
  })
</script>`

const [path, ...pragmas] = process.argv.slice(2)
const { commit } = bareDatabase(path, pragmas)

const server = createServer((request, response) => {
  response.setHeader('Content-Type', 'text/html')
  response.end(request.method === 'POST' ? `Turn ${commit()}` : PAGE)
})
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/`))
process.on('disconnect', () => process.exit())
