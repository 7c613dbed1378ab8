import { config } from 'zod/v4/core'

// Zod would otherwise try to make code from text, which the page's policy forbids.
config({ jitless: true })
