// The Mage Armor that a stat block counts in its AC.
import { effect, having } from '@encounter-lab/content/builders.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Amendment } from '../amend.ts'

const SPELL = 'Mage Armor'
const WITHOUT = `Without ${SPELL}`

/** The sheet keeps its printed AC, so it is the end of the spell that changes the number. */
const ARMOR = effect(SPELL, {
  quiet: true,
  after: [effect(WITHOUT, { ac: -3, undispellable: true })],
})

const OWN_ARMOR: Ability = {
  name: `Own ${SPELL}`,
  cost: 'action',
  magical: true,
  verbal: true,
  spell: { name: SPELL, level: 1, somatic: true },
  when: [having(WITHOUT)],
  steps: [{ do: 'lift', name: WITHOUT }, ARMOR],
}

export const IN_MAGE_ARMOR = { running: [OWN_ARMOR.name] }

export const castsMageArmor: Amendment = (read) => [
  {
    ...read,
    casting: {
      ...read.casting,
      spells: [...(read.casting?.spells ?? []), { name: SPELL, onOthers: true }],
    },
  },
  OWN_ARMOR,
]
