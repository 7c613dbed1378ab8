import { sheetOf } from '@encounter-lab/lab/encounter/sheets.ts'
import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { expect, test } from 'vitest'
import { BUILT_IN } from '../../packs/built-in.ts'
import { spellIn } from '../../packs/lookup.ts'
import { usagesOfSpell } from '../../spells/book.ts'
import { OTHER_SPELLS } from './all.ts'

test('each expands to valid abilities that can be described', () => {
  for (const spell of OTHER_SPELLS) {
    for (const level of [spell.level, spell.level && 9]) {
      const caster = { dc: 15, bonus: 7, modifier: 4, level: 2 * level + 1 }
      for (const usage of usagesOfSpell(spell, level, caster)) {
        expect(ability.safeParse(usage).error?.issues, spell.name).toBeUndefined()
        expect(describeAbility(usage).join(' ')).toMatch(/^(?!.*(undefined|NaN)).+/)
      }
    }
  }
})

test('a hero casts one by name, and it is never called automated', () => {
  const spells = ['toll the dead', 'Tasha’s Mind Whip', 'Shape Water']
  const { abilities } = sheetOf({ class: 'Wizard', level: 5, spells })
  const levels = ['Toll the Dead', 'Mind Whip', 'Shape Water'].map(
    (spell) => supportOf(abilities.find(({ name }) => name === spell)).level,
  )
  expect(levels).toEqual(['approximated', 'approximated', 'noncombat'])
})

test.each([
  ["Tasha's Hideous Laughter", 'Hideous Laughter'],
  ['Otto’s Irresistible Dance', 'Irresistible Dance'],
  ["Nystul's Magic Aura", "Arcanist's Magic Aura"],
  ["Leomund's Tiny Hut", 'Tiny Hut'],
  ['Branding Smite', 'Shining Smite'],
])('%s is the SRD’s %s', (typed, name) => {
  expect(spellIn(BUILT_IN, typed).name).toBe(name)
})
