// Items that hold the spell which their name gives.

import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { not } from '../../builders.ts'
import type { FreeCasting } from '../../packs/changes.ts'
import { formula, onlyIf } from '../../packs/placeholders.ts'
import type { Item } from '../../packs/schema.ts'
import { attuned, type Details } from './parts.ts'

const LEVEL = 'levelOfSpell(base)'
const NO_SPELL = { missing: ['Its name must give the spell, in brackets.'] }

const SCROLL = 'Scroll of {base}'
const SCROLL_DCS = [13, 13, 13, 15, 15, 17, 17, 18, 18, 19]
const SCROLL_DC = `[${SCROLL_DCS.join()}][${LEVEL}]`

const CAN_SEE_TO_READ = [
  not({ is: 'condition', conditions: ['blinded'], self: true }),
  not({ is: 'blindedByZone', self: true }),
  not({ is: 'needsLight', self: true }),
]

const READING: FreeCasting = {
  spell: '{base}',
  pool: SCROLL,
  scroll: true,
  when: CAN_SEE_TO_READ,
  dc: formula(SCROLL_DC),
  bonus: formula(`${SCROLL_DC} - 8`),
}

const CAN_READ = 'isOnSpellList(base)'

export const SPELL_SCROLL: Item = {
  name: 'Spell Scroll',
  aliases: ['Scroll'],
  base: { kind: 'spell' },
  changes: onlyIf(CAN_READ, { freeCastings: [READING] }),
  ability: onlyIf<Partial<Ability>>(
    'base',
    onlyIf<Partial<Ability>>(
      CAN_READ,
      { resources: [{ name: SCROLL, count: formula('copies') }] },
      { builtIn: '{base} is not on its spell list, so it can’t read this.' },
    ),
    NO_SPELL,
  ),
}

/** It is filled with as many castings of one spell as this many levels allow. */
export function storing(levels: number): Details {
  const fits = `base && ${LEVEL} > 0 && ${LEVEL} <= ${levels}`
  return {
    base: { kind: 'spell' },
    changes: onlyIf(fits, { freeCastings: [{ spell: '{base}', pool: '{name}' }] }),
    ability: onlyIf<Partial<Ability>>(
      fits,
      {
        resources: [{ name: '{name}', count: formula(`floor(${levels} / ${LEVEL})`) }],
        missing: [
          'It holds only {base}, with its wearer’s own numbers, and takes in no spell during a fight.',
        ],
      },
      { missing: [`Its name must give a spell of level 1 to ${levels}, in brackets.`] },
    ),
  }
}

export const RING_OF_SPELL_STORING = attuned('Ring of Spell Storing', 'rare', storing(5))
