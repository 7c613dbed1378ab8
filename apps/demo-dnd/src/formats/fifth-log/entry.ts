import type { LogEntry } from '../../rules/log.ts'

export type EntryOf<Kind extends LogEntry['kind']> = LogEntry & { readonly kind: Kind }
