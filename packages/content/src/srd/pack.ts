import type { HeroClass, Pack } from '../packs/schema.ts'
import { SPELLS } from '../spells/book.ts'
import { BARBARIAN, BERSERKER } from './classes/barbarian.ts'
import { BARD, LORE } from './classes/bard.ts'
import { CLERIC, LIFE } from './classes/cleric.ts'
import { DRUID, LAND } from './classes/druid.ts'
import { CHAMPION, FIGHTER } from './classes/fighter.ts'
import { MONK, OPEN_HAND } from './classes/monk.ts'
import { DEVOTION, PALADIN } from './classes/paladin.ts'
import { HUNTER, RANGER } from './classes/ranger.ts'
import { ROGUE, THIEF } from './classes/rogue.ts'
import { DRACONIC, SORCERER } from './classes/sorcerer.ts'
import { FIEND, WARLOCK } from './classes/warlock.ts'
import { EVOKER, WIZARD } from './classes/wizard.ts'
import { FEATS } from './feats.ts'
import { ITEMS } from './items/all.ts'
import { SPECIES } from './species.ts'

export const CLASSES: readonly HeroClass[] = [
  BARBARIAN,
  BARD,
  CLERIC,
  DRUID,
  FIGHTER,
  MONK,
  PALADIN,
  RANGER,
  ROGUE,
  SORCERER,
  WARLOCK,
  WIZARD,
]

export const SRD: Pack = {
  name: 'SRD 5.2.1',
  classes: CLASSES,
  subclasses: [
    BERSERKER,
    LORE,
    LIFE,
    LAND,
    CHAMPION,
    OPEN_HAND,
    DEVOTION,
    HUNTER,
    THIEF,
    DRACONIC,
    FIEND,
    EVOKER,
  ],
  species: SPECIES,
  feats: FEATS,
  spells: SPELLS,
  items: ITEMS,
}
