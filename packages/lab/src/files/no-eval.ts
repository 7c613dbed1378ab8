import { config } from 'zod/v4/core'

// Zod would otherwise make code from text. The page's policy forbids that, and a command is over
// before it pays.
config({ jitless: true })
