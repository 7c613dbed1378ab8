import { previewAttack } from '@encounter-lab/rules-5e/queries/attack.ts'
import { checkModifiers } from '@encounter-lab/rules-5e/queries/d20-test.ts'
import { choiceToUse, PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import type { Point } from '@encounter-lab/rules-5e/schema/map.ts'
import type { AttackStep, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { takesEffect } from '@encounter-lab/rules-5e/schema/support.ts'
import type { Condition, DamageType, Score, Skill } from '@encounter-lab/rules-5e/schema/terms.ts'
import { Use } from '@encounter-lab/rules-5e/state/use.ts'
import { smart } from '@encounter-lab/tactics/smart.ts'
import { Arena, DUMMY } from '@encounter-lab/testing/arena.ts'
import { damage, effect, flat, foe, save } from '../../builders.ts'
import { optionsIn } from '../../packs/lookup.ts'
import type { Feature } from '../../packs/schema.ts'
import { CLASSES, SRD } from '../../srd/pack.ts'
import { buildHero } from '../build.ts'
import { featuresOf } from '../features.ts'
import { type HeroPlan, HIGHEST_LEVEL } from '../plan.ts'

// What the scenarios have in common. In them "A" is the hero, "B" a friend and "e" a foe.

type Spec = Readonly<Record<string, unknown>>

export const hero = (name: string, level: number, more?: Spec): Spec => ({
  class: name,
  level,
  ...more,
})

/** The hero acts first. */
export function fight(
  A: Spec,
  drawing = 'Ae......',
  others?: Record<string, Spec>,
  map?: object,
): Arena {
  return new Arena(drawing, { A, ...others }, map)
}

export const taken = (arena: Arena, name = 'e'): number => arena.get(name).max - arena.get(name).hp

export function can(arena: Arena, ability: string, target?: string, name = 'A'): boolean {
  return !arena.refusal(name, arena.choice(name, ability, target))
}

export const powersOf = (arena: Arena): string[] =>
  arena.get('A').compiled.powers.map(({ name }) => name)

export function skill(arena: Arena, name: Skill): number {
  return checkModifiers(arena.get('A'), name).expectedBonus
}

/** A foe whose action "Zap" has these steps. */
export function zapper(...steps: Step[]): Spec {
  const zap = { name: 'Zap', cost: 'action', target: foe(120, { sight: undefined }), steps }
  return { sheet: { abilities: [...DUMMY.abilities, zap] } }
}

export const hurts = (amount: number, type: DamageType): Step => damage(flat(amount), type)

export const inflicts = (condition: Condition, dc = 15, score: Score = 'wis'): Step =>
  save(score, dc, [effect('Zapped', { conditions: [condition] })])

/** The hero after a foe has done this to it, with these d20s. */
export function zapped(A: Spec, step: Step, ...faces: number[]): Arena {
  return fight(A, 'Ae', { e: zapper(step) })
    .roll(...faces)
    .use('e', 'Zap', 'A')
}

/** How many feet of wall it climbs in a turn. */
export function climbs(A: Spec): number {
  const arena = fight(A, '.A.e _...', {}, { hazards: { pitDepth: 100 } })
  const climber = arena.turnOf('A').get('A')
  climber.occupy(0, 1, -20, 1)
  return 5 * (arena.use('A', 'Climb out').get('A').z + 20)
}

export function featuresTakingEffect(plan: HeroPlan): string[] {
  const names = featuresOf(plan).map(({ name }) => name)
  return buildHero(plan)
    .abilities.filter((ability) => names.includes(ability.name) && takesEffect(ability))
    .map(({ name }) => name)
}

/** For each class, a hero with all that the class offers and nothing else. */
export const FULL_PLANS: readonly HeroPlan[] = CLASSES.map(({ name, features }) => ({
  class: name,
  level: HIGHEST_LEVEL,
  species: 'Orc',
  without: ['Darkvision', 'Adrenaline Rush', 'Relentless Endurance'],
  feats: [],
  options: optionsIn(features).flatMap(({ name, feat }) => (feat ? [] : name)),
}))

const ALL = FULL_PLANS.flatMap(featuresTakingEffect)
const PARENTS = FULL_PLANS.flatMap(({ feats: _, ...plan }) => featuresOf(plan)).map(
  ({ parent }) => parent?.name,
)

/** The features that several classes have, or that consist in others. */
export const SHARED = [
  ...new Set(ALL.filter((name, at) => ALL.indexOf(name) < at || PARENTS.includes(name))),
]

/** With their parts and all their options, but for those that take no effect, are feats or only name a spell. */
export function playedNames(features: readonly Feature[]): string[] {
  return features.flatMap((feature) => {
    const { name, feat, noncombat, ability, features: parts = [], choice } = feature
    const isNotPlayed = !feature.changes && Object.keys(ability ?? {}).join() === 'missing'
    return [
      ...(noncombat || isNotPlayed || feat === name || name.includes(': ') ? [] : [name]),
      ...playedNames([...parts, ...(choice?.options ?? [])]),
    ]
  })
}

/** The rest of those that the classes and their subclasses can have. */
export function ownFeatures(...classes: string[]): string[] {
  return playedNames([
    ...CLASSES.filter(({ name }) => classes.includes(name)).flatMap(({ features }) => features),
    ...(SRD.subclasses ?? []).filter((subclass) => classes.includes(subclass.class)),
  ]).filter((name) => !SHARED.includes(name))
}

export const abilityNames = (plan: HeroPlan): string[] =>
  buildHero(plan).abilities.map(({ name }) => name)

export const at = (x: number, y = 0): Point => ({ x, y, z: 0 })

/** The hero takes this answer whenever it is offered, and no other, as it makes one attack on "e". */
export function attackAnswering(arena: Arena, attack: string, answer: string): Arena {
  let hasAttacked = false
  arena.play('A', (question) => {
    if (question.kind === 'turn' && !hasAttacked) {
      hasAttacked = true
      return arena.choice('A', attack, 'e')
    }
    const power = question.kind !== 'turn' && question.powers.find(({ name }) => name === answer)
    return power ? choiceToUse(power) : PASS
  })
  return arena
}

/** The hero makes these choices in one turn, and the smart tactic answers what they lead to. */
export function smartly(arena: Arena, ...choices: [ability: string, target?: string][]): Arena {
  arena.play('A', (question) => {
    if (question.kind !== 'turn') return smart(question)
    const next = choices.shift()
    return next ? arena.choice('A', ...next) : PASS
  })
  return arena
}

/** With the cover that it has wherever it stands. */
export function acOf(arena: Arena, name: string): number {
  const attack: AttackStep = { do: 'attack', bonus: 0, reach: 5, hit: [] }
  return previewAttack(new Use(arena.get('e'), arena.get(name), 'Test'), attack, true).ac
}
