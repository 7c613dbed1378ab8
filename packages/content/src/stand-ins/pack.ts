import type { Pack } from '../packs/schema.ts'
import { BLOCKS } from './blocks/all.ts'
import { ARTIFICER, ARTIFICER_SPECIALISTS } from './classes/artificer.ts'
import { BLOOD_HUNTER, BLOOD_HUNTER_ORDERS } from './classes/blood-hunter.ts'
import { OTHER_FEATS } from './feats/all.ts'
import { OTHER_SPECIES } from './species/all.ts'
import { OTHER_SPELLS } from './spells/all.ts'
import { BARBARIAN_PATHS } from './subclasses/barbarian/all.ts'
import { CASTER_SUBCLASSES } from './subclasses/casters.ts'
import { FIGHTER_ARCHETYPES } from './subclasses/fighter/all.ts'
import { MONK_TRADITIONS } from './subclasses/monk/all.ts'
import { PALADIN_OATHS } from './subclasses/paladin.ts'
import { RANGER_SUBCLASSES } from './subclasses/ranger.ts'
import { ROGUE_ARCHETYPES } from './subclasses/rogue/all.ts'

/** What people play from outside the SRD, as game mechanics in our own words. */
export const STAND_INS: Pack = {
  name: 'Stand-ins',
  caveat: '{name} is a model-written stand-in, which may differ from the real thing.',
  blocks: BLOCKS,
  feats: OTHER_FEATS,
  classes: [ARTIFICER, BLOOD_HUNTER],
  subclasses: [
    ...MONK_TRADITIONS,
    ...BARBARIAN_PATHS,
    ...ROGUE_ARCHETYPES,
    ...FIGHTER_ARCHETYPES,
    ...ARTIFICER_SPECIALISTS,
    ...BLOOD_HUNTER_ORDERS,
    ...RANGER_SUBCLASSES,
    ...PALADIN_OATHS,
    ...CASTER_SUBCLASSES,
  ],
  species: OTHER_SPECIES,
  spells: OTHER_SPELLS,
}
