import { sheetOf } from '@encounter-lab/lab/encounter/sheets.ts'
import { conform } from '@encounter-lab/lab/files/json.ts'
import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import { expect, test } from 'vitest'
import { featuresOf } from '../heroes/features.ts'
import { BUILT_IN } from '../packs/built-in.ts'
import { KINDS } from '../packs/content.ts'
import { namesOf, normalizedName } from '../packs/lookup.ts'
import { packSchema } from '../packs/schema.ts'
import { optionListsOf, STAND_IN_HEROES } from './heroes.test.support.ts'
import { STAND_INS } from './pack.ts'

// As a user's own pack, all that its templates come to is checked.
const packs = [conform(packSchema, JSON.parse(JSON.stringify(STAND_INS)))]

test.each(KINDS)('no two %s answer to one name', (kind) => {
  const keys = BUILT_IN[kind].flatMap((entry) => [
    ...new Set(namesOf(entry).map((name) => `${entry.class ?? ''} ${normalizedName(name)}`)),
  ])
  expect(keys.filter((key, at) => keys.indexOf(key) < at)).toEqual([])
})

test.each(STAND_IN_HEROES.map((one) => [one.name, one]))(
  '%s makes valid heroes, and is never called automated',
  (_, standIn) => {
    const heroes = standIn.heroes.slice(0, 2).map(([hero]) => hero)
    for (const hero of [
      ...heroes.map((one) => ({ ...one, level: 3 })),
      ...optionListsOf(standIn).map((options) => ({ ...heroes[0], options, level: 20 })),
    ]) {
      const sheet = sheetOf(hero, { packs })
      const names = featuresOf(hero).flatMap(({ name, origin }) => (origin.caveat ? name : []))
      const own = sheet.abilities.filter(({ name }) => names.includes(name))
      expect(own).not.toEqual([])
      expect(own.filter((ability) => supportOf(ability).level === 'automated')).toEqual([])
      expect(own.flatMap(describeAbility).filter((line) => /undefined|NaN/.test(line))).toEqual([])
      const { powers } = new CompiledCreature(sheet, [])
      const unpayable = powers.filter(({ poolCosts }) => poolCosts.some(({ pool }) => pool < 0))
      expect(unpayable.map(({ name }) => name)).toEqual([])
    }
  },
)
