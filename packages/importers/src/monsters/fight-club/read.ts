import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { catchInputError, type Imported } from '../../imported.ts'
import { checkCount } from '../creature.ts'
import { creatureOfRecord, placeOf } from '../record.ts'
import { fromFightClub } from './monster.ts'
import { elementsIn, textAt } from './xml.ts'

export const XML_START = /^\s*<(?:\?xml|compendium|monster)\b/

export function readFightClub(imported: Imported, xml: string): void {
  const monsters = elementsIn(xml, 'monster')
  if (monsters.length === 0)
    throwInputError('', 'This XML has no <monster>. It has to be a Fight Club compendium.')
  checkCount(monsters.length)
  for (const [at, monster] of monsters.entries())
    catchInputError(imported, placeOf(`monster ${at + 1}`, textAt(monster, 'name')), () =>
      imported.creatures.push(creatureOfRecord(fromFightClub(monster))),
    )
}
