import '@encounter-lab/lab/files/no-eval.ts'
import { expose } from 'comlink'
import { backUp } from '../../storage/backup.ts'
import { restore } from '../../storage/restore.ts'

const backups = { backUp, restore }

export type Backups = typeof backups

expose(backups)
