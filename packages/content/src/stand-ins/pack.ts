import type { Pack } from '../packs/schema.ts'
import { BLOCKS } from './blocks/all.ts'
import { OTHER_SPECIES } from './species/all.ts'
import { PALADIN_OATHS } from './subclasses/paladin.ts'

/** What people play from outside the SRD, as game mechanics in our own words. */
export const STAND_INS: Pack = {
  name: 'Stand-ins',
  caveat: 'A model-written stand-in, which may differ from the real thing.',
  blocks: BLOCKS,
  subclasses: [...PALADIN_OATHS],
  species: OTHER_SPECIES,
}
