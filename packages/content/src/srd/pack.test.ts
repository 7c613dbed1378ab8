import { sheetOf } from '@encounter-lab/lab/encounter/sheets.ts'
import { conform } from '@encounter-lab/lab/files/json.ts'
import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { expect, test } from 'vitest'
import { optionsIn } from '../packs/lookup.ts'
import { packSchema } from '../packs/schema.ts'
import { CLASSES, SRD } from './pack.ts'

const { classes, subclasses, species, feats } = SRD

// As a user's own pack, all that its templates come to is checked.
const packs = [
  conform(
    packSchema,
    JSON.parse(JSON.stringify({ name: 'Copy', classes, subclasses, species, feats })),
  ),
]

test.each(CLASSES.map((one) => [one.name, one]))(
  'a %s of level 20 is valid and can be described, with other options too',
  (name, { features }) => {
    const subclass = subclasses.find((one) => one.class === name)
    const all = optionsIn([...features, subclass])
    const others = all.filter((option) => !option.name.includes(': ')).map((option) => option.name)
    const hero = { class: name, level: 20, spells: [] }
    for (const listed of [
      hero,
      { ...hero, options: others.slice(1), feats: feats.map((feat) => feat.name) },
    ]) {
      const lines = sheetOf(listed, { packs }).abilities.flatMap(describeAbility)
      expect(lines.filter((line) => /undefined|NaN/.test(line))).toEqual([])
    }
  },
)
