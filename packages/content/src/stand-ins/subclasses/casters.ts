import type { Subclass } from '../../packs/schema.ts'
import { BARD_COLLEGES } from './bard.ts'
import { DOMAINS_OF_AID } from './cleric-of-aid.ts'
import { DOMAINS_OF_BATTLE } from './cleric-of-battle.ts'
import { DRUID_CIRCLES } from './druid.ts'
import { SORCEROUS_ORIGINS } from './sorcerer.ts'
import { WARLOCK_PATRONS } from './warlock/all.ts'
import { WIZARD_SCHOOLS } from './wizard-schools.ts'
import { WIZARD_TRADITIONS } from './wizard-traditions.ts'

export const CASTER_SUBCLASSES: readonly Subclass[] = [
  ...BARD_COLLEGES,
  ...DOMAINS_OF_BATTLE,
  ...DOMAINS_OF_AID,
  ...DRUID_CIRCLES,
  ...SORCEROUS_ORIGINS,
  ...WARLOCK_PATRONS,
  ...WIZARD_SCHOOLS,
  ...WIZARD_TRADITIONS,
]
