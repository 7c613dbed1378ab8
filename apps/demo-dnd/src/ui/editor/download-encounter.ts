import { packEncounterArchive } from '@encounter-lab/importers/maps/archive.ts'
import { encounterText } from '@encounter-lab/lab/encounter/read.ts'
import type { EncounterFile } from '@encounter-lab/lab/encounter/schema.ts'
import { loadPicture } from '../../storage/pictures.ts'
import { download } from '../download.ts'

/** As JSON, or as an archive if it has a picture. */
export async function downloadEncounter(file: EncounterFile): Promise<void> {
  const picture = file.map.picture && (await loadPicture(file.map.picture.id))
  if (picture) download(`${file.name}.zip`, packEncounterArchive(file, picture), 'application/zip')
  else download(`${file.name}.json`, encounterText(file), 'application/json')
}
