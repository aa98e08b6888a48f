import { DEAD_CODE } from '@shared/features/seats/dead-code'

/** All that anyone without a living code is sent. It can fetch no stylesheet, so it carries its own colours. */
export const TURNED_AWAY = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<title>Manaboard</title>
<style>
body { background: #efe8d8; color: #261f2e; font: 1.5rem/1.4 Georgia, serif; margin: 0 }
main { display: grid; min-height: 80vh; padding: 0 2rem; place-content: center; text-align: center }
@media (prefers-color-scheme: dark) { body { background: #121019; color: #efe9df } }
</style>
<main>${DEAD_CODE}</main>
</html>
`
