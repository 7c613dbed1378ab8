import type { LogEntry } from '@encounter-lab/tabletop/log.ts'

export type EntryOf<Kind extends LogEntry['kind']> = LogEntry & { readonly kind: Kind }
