import { packBackup } from '../../formats/backup.ts'
import { readAll } from '../../storage/backup.ts'
import { download } from '../download.ts'

export async function downloadBackup(): Promise<void> {
  download('Encounter Lab backup.zip', packBackup(await readAll()), 'application/zip')
}
