import { z } from 'zod'

// Zod tries `new Function` as its first schema is built, which the page's security policy forbids.
z.config({ jitless: true })
