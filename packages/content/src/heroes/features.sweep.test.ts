import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { usagesOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import {
  anyFightDiffers,
  tacticUsing,
  trialEncounter,
  withAbilityDisabled,
} from '@encounter-lab/testing/effectiveness.ts'
import { expect, test } from 'vitest'
import { buildHero, CLASSES } from './build.ts'
import { FEATS } from './feats.ts'
import { SPECIES } from './species.ts'

/** What a hero needs for a feature to have anything to work on. */
const NEEDS = {
  'Unarmored Defense': { armor: 'None' },
  'Two-Weapon Fighting': { weapons: ['Scimitar', 'Shortsword'] },
  Archery: { weapons: ['Longbow'] },
  'Heightened Spell': { spells: ['Blindness/Deafness'] },
}

/** They need a combination or a moment that random fights don't bring. See scenes.test.ts. */
const TESTED_BY_HAND = [
  'Frenzy',
  'Brutal Strike',
  'Retaliation',
  'Tactical Mind',
  'Martial Arts',
  'Uncanny Metabolism',
  'Open Hand Technique',
  'Slow Fall',
  'Expertise',
  'Cunning Action',
  'Lifedrinker',
  'Draconic Flight',
  'Powerful Build',
  'Halfling Nimbleness',
  'Grappler',
  'Extended Spell',
  'Empowered Spell',
]

const cases = [
  ...CLASSES.flatMap(({ name, features, options }) => [
    ...features.map(([level, feature]) => [name, feature, { class: name, level }]),
    ...(options?.all ?? []).map(([level, feature]) => [
      name,
      feature,
      { class: name, level: Math.max(5, level), options: [feature] },
    ]),
  ]),
  ...SPECIES.flatMap(({ name, features }) =>
    features.map(([, feature]) => [name, feature, { class: 'Fighter', level: 5, species: name }]),
  ),
  ...FEATS.map(([, feat]) => ['Feat', feat, { class: 'Fighter', level: 5, feats: [feat] }]),
]
  .filter(([, name]) => !TESTED_BY_HAND.includes(name))
  .map(([owner, name, plan]) => [owner, name, { ...plan, ...NEEDS[name] }])
  .map(([owner, name, plan]) => {
    const ability = buildHero(plan).abilities.find((one) => one.name === name)
    return [owner, name, plan, ability]
  })
  .filter(([, , , ability]) => ['automated', 'approximated'].includes(supportOf(ability).level))

test.each(cases)(
  '%s, %s changes a fight',
  (_, name, plan, ability) => {
    const isUsed = usagesOf(ability).length > 0
    const versions = (foes) => {
      const setup = trialEncounter(plan, foes)
      return [
        setup,
        isUsed
          ? withAbilityDisabled(setup, name)
          : trialEncounter({ ...plan, without: [name] }, foes),
      ]
    }
    expect(anyFightDiffers(versions, isUsed ? (seed) => tacticUsing(name, seed) : undefined)).toBe(
      true,
    )
    expect(describeAbility(ability).join(' ')).toMatch(/^(?!.*(undefined|NaN)).+/)
  },
  60_000,
)
