import { encounterText } from '../../formats/encounter/read.ts'
import type { EncounterFile } from '../../formats/encounter/schema.ts'
import { packEncounterArchive } from '../../formats/maps/archive.ts'
import { loadPicture } from '../../storage/pictures.ts'
import { download } from '../download.ts'

/** As JSON, or as an archive if it has a picture. */
export async function downloadEncounter(file: EncounterFile): Promise<void> {
  const picture = file.map.picture && (await loadPicture(file.map.picture.id))
  if (picture) download(`${file.name}.zip`, packEncounterArchive(file, picture), 'application/zip')
  else download(`${file.name}.json`, encounterText(file), 'application/json')
}
