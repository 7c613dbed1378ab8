import { BESTIARY } from '@encounter-lab/content/bestiary.ts'
import { buildHero } from '@encounter-lab/content/heroes/build.ts'
import { WEAPONS } from '@encounter-lab/content/heroes/gear.ts'
import type { HeroPlan } from '@encounter-lab/content/heroes/plan.ts'
import { optionsIn } from '@encounter-lab/content/packs/lookup.ts'
import { SPELLS, usagesOfSpell } from '@encounter-lab/content/spells/book.ts'
import { FEATS } from '@encounter-lab/content/srd/feats.ts'
import { CLASSES } from '@encounter-lab/content/srd/pack.ts'
import { SPECIES } from '@encounter-lab/content/srd/species.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { standardActions } from '@encounter-lab/rules-5e/schema/standard.ts'

export type OwnedAbility = readonly [owner: string, ability: Ability]

export const CASTER = { dc: 15, bonus: 7, modifier: 4, level: 5 }

function heroPlans(level: number): HeroPlan[] {
  const fighter = { class: 'Fighter', level }
  return [
    ...CLASSES.flatMap(({ name, features }) => [
      { class: name, level },
      { class: name, level, options: optionsIn(features).map((option) => option.name) },
    ]),
    ...SPECIES.map(({ name }) => ({ ...fighter, species: name })),
    { ...fighter, feats: FEATS.map(({ name }) => name) },
    ...WEAPONS.map(({ name }) => ({ ...fighter, weapons: [name] })),
  ]
}

/** What the bestiary, the spells, the heroes and the standard actions can do, each once. */
export function allAbilities(): OwnedAbility[] {
  const heroes = [1, 5, 10, 20].flatMap(heroPlans).map((plan) => buildHero(plan))
  const all: OwnedAbility[] = [
    ...[...BESTIARY, ...heroes].flatMap(({ name, abilities }) =>
      abilities.map((ability): OwnedAbility => [name, ability]),
    ),
    ...SPELLS.flatMap((spell) =>
      [spell.level, ...(spell.level > 0 ? [9] : [])]
        .map((level) => usagesOfSpell(spell, level, CASTER))
        .filter((variants) => variants.length > 0)
        .map((variants): OwnedAbility => ['Spell', { name: spell.name, cost: 'action', variants }]),
    ),
    ...heroes
      .slice(0, 1)
      .flatMap((sheet) => standardActions({ ...sheet, speeds: { walk: 30, burrow: 30 } }, true))
      .map((action): OwnedAbility => ['Anyone', action]),
  ]
  return [...new Map(all.map((owned) => [JSON.stringify(owned[1]), owned])).values()]
}
