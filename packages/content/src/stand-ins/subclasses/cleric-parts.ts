// What several of the Cleric's domains have in common.

import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { feature, spend } from '../../feature-builders.ts'
import type { Feature, UsualBuild } from '../../packs/schema.ts'
import { DIVINITY } from '../../srd/classes/cleric.ts'
import { alwaysPrepared } from './caster-parts.ts'

export const domainSpells = (lists: Parameters<typeof alwaysPrepared>[1]): Feature =>
  alwaysPrepared('Domain Spells', lists)

/** A use of Channel Divinity, which is an action unless it says otherwise. */
export const channelled = (level: number, name: string, ability: Partial<Ability>): Feature =>
  feature(level, name, { cost: 'action', magical: true, spends: spend(DIVINITY), ...ability })

/** For a domain that fights in the front rank. */
export function armedWith(weapon: string): Partial<UsualBuild> {
  return {
    priorities: ['wis', 'str', 'con', 'dex', 'cha', 'int'],
    armor: 'heavy',
    weapons: [weapon],
    options: ['Divine Strike'],
  }
}
