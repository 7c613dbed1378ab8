import type { AttackStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import { DAMAGE_TYPES, WEAPON_QUALITIES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import {
  type AbilityBuilder,
  type Mutable,
  merge,
  type Steps,
  type Tests,
} from '../ability-builder.ts'
import { FROM_NONMAGICAL, mundaneDefence } from '../defences.ts'
import { conditionsOf, damageTypesOf, type Rule, sizeOf, wordsIn } from '../grammar.ts'
import { AS_BONUS, TARGET_NOUN } from '../wording.ts'

const EXTRA_DAMAGE = `an (?:extra|additional) <dice>(?: (${DAMAGE_TYPES.join('|')}))? damage`
const ATTACK = '(?:an? (…) attack|its (…))'
const BY_WEAPON: Tests = [{ is: 'with', tags: ['weapon'] }]

function extraDamageSteps(dice: string, type: string): Steps {
  return [{ do: 'extra', dice: diceOf(dice), type: damageTypesOf(type)[0] }]
}

/** What follows happens after the damage of a hit that passes the tests. */
function onHit(builder: AbilityBuilder, when: Tests, first: Steps = []): boolean {
  if (!builder.isPassiveTrait || !builder.triggerOn('hits', when)) return false
  const steps: Steps = []
  builder.steps.push(...first, { do: 'afterwards', steps })
  builder.enterTargetSteps(steps)
  return true
}

function charge(
  builder: AbilityBuilder,
  ...[feet, made = '', own = '', dice = '', type = '']: string[]
): boolean {
  const isAny = /^melee(?: weapon)?$/i.test(made)
  const names = builder.resolveNames(made || own)
  if (!names && !isAny) return false
  const when: Tests = [
    { is: 'charged', feet: Number(feet) },
    names ? { is: 'by', names } : { is: 'melee' },
  ]
  return onHit(builder, when, dice ? extraDamageSteps(dice, type) : [])
}

/** The hit marks its target for the rest of the turn, and the bonus attack requires that mark. */
function pounce(builder: AbilityBuilder, made = '', own = ''): boolean {
  const { ability, container } = builder
  const attack = builder.attackNamed(made || own)
  const afterHit = container.steps.at(-1)
  if (!attack || afterHit?.do !== 'afterwards') return false
  const name = `Open to ${ability.name}`
  afterHit.steps.push({
    do: 'effect',
    effect: { name, quiet: true, until: { edge: 'end', of: 'current' } },
  })
  const when: Tests = [
    { is: 'condition', conditions: ['prone'] },
    { is: 'under', names: [name], mine: true },
  ]
  ability.variants = [
    {
      name: `${ability.name}: ${attack.name}`,
      cost: 'bonus',
      target: { aim: 'creature', side: 'foes', range: attack.step.reach, when },
      steps: [attack.step],
    },
  ]
  return true
}

/**
 * An attack on a creature that it is grappling. A hit deals the named attack's damage, and then the
 * clauses that follow apply.
 */
function attackGrappled(builder: AbilityBuilder, name = '', size = ''): boolean {
  const original = builder.attackNamed(name)?.step
  const when: Tests = [
    { is: 'size', atMost: sizeOf(size) },
    { is: 'condition', conditions: ['grappled'], mine: true },
  ]
  if (
    !original ||
    !builder.setTarget({ aim: 'creature', side: 'foes', range: original.reach, when })
  )
    return false
  const step: Mutable<AttackStep> = {
    ...original,
    hit: original.hit.filter((one) => one.do === 'damage'),
  }
  builder.addSteps(step)
  builder.enterTargetSteps(step.hit)
  builder.attack = step
  return true
}

function oncePerTurn({ ability }: AbilityBuilder, words: string): void {
  if (words) ability.uses ??= { count: 1, perTurn: true }
}

const markAsIncluded = ({ ability }: AbilityBuilder): unknown =>
  Object.assign(ability, { builtIn: 'Its extra damage is counted in its attacks.' })

const INCLUDED = ' \\((?:already )?included in (?:the|its) attacks?\\)'
const ALLY_NEAR = "within 5 feet of an ally of § that isn't incapacitated"
const WEAPON_QUALITY = `(?:${WEAPON_QUALITIES.join('|')})`

export const ATTACK_TRAIT_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  [
    `if § moves (?:at least )?<feet> straight toward an? ${TARGET_NOUN} and then hits (?:it|that ${TARGET_NOUN}) with ${ATTACK} on the same turn,(?: the target takes ${EXTRA_DAMAGE})?`,
    charge,
  ],
  [
    `makes one (…) attack against an? <size> or smaller ${TARGET_NOUN} it is grappling\\. if the attack hits,(?: (?:that|the) ${TARGET_NOUN} takes the … damage)?`,
    attackGrappled,
  ],
  [
    'when § reduces a creature to 0 hit points with a melee attack on its turn, (?:§|it) can (?:take|use) a bonus action to',
    (builder) =>
      builder.setCost('bonus') &&
      builder.triggerOn('wounds', [
        { is: 'dropped' },
        { is: 'melee' },
        { is: 'ownTurn', self: true },
      ]),
  ],
  [
    'in the first round of (?:a )?combat,',
    (builder) => builder.isPassiveTrait && builder.onlyIf([{ is: 'firstRound' }]),
  ],
]

/** Traits that change a creature's attacks, and those that give it resistances or immunities. */
export const ATTACK_TRAIT_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `if the target is (?:knocked )?prone, § can make (?:one|an?|another) (?:(…) attack|attack with its (…)) against it ${AS_BONUS}`,
    pounce,
  ],
  [
    `(once per turn, )?§ (?:can deal|deals) ${EXTRA_DAMAGE} to a creature it hits with a weapon attack if that creature is ${ALLY_NEAR}`,
    (builder, once, dice, type) =>
      onHit(builder, [...BY_WEAPON, { is: 'flanked' }], extraDamageSteps(dice, type)) &&
      oncePerTurn(builder, once),
  ],
  [
    `(once per turn, )?§ deals ${EXTRA_DAMAGE} when it hits a target with a weapon attack and has advantage on the attack roll, or when the target is ${ALLY_NEAR} and § doesn't have disadvantage on the attack roll`,
    (builder, once, dice, type) => {
      const when: Tests = [
        ...BY_WEAPON,
        { is: 'any', tests: [{ is: 'advantage' }, { is: 'flanked' }] },
        { is: 'disadvantage', not: true },
      ]
      return onHit(builder, when, extraDamageSteps(dice, type)) && oncePerTurn(builder, once)
    },
  ],
  [
    `if § surprises a creature and hits it with an attack during the first round of combat, the target takes ${EXTRA_DAMAGE}(?: from the attack)?`,
    (builder, dice, type) => onHit(builder, [{ is: 'surprised' }], extraDamageSteps(dice, type)),
  ],
  [
    `(?:weapon |melee |natural )?(?:attacks|weapons) (?:are|count as)(?: considered)? (${WEAPON_QUALITY}(?: and ${WEAPON_QUALITY})?)(?: for the purposes? of overcoming resistances?(?: and immunit(?:y|ies))?)?`,
    (builder, words) => builder.grant({ weapons: wordsIn(words, WEAPON_QUALITIES) }),
  ],
  [
    `(?:when § hits with (?:any|a(?: metal)?(?: melee)?) weapon, (?:the weapon|it) |any (?:metal )?(?:melee )?weapon § wields )?deals? ${EXTRA_DAMAGE}(?: on a hit| when it hits with a weapon attack)?${INCLUDED}`,
    markAsIncluded,
  ],
  [
    `a melee weapon deals one extra die of its damage when § hits with it${INCLUDED}`,
    markAsIncluded,
  ],
  [
    'is immune to (?:the |being )?<conditions>(?: conditions?)?',
    (builder, list) => builder.grant({ conditionImmune: conditionsOf(list) }),
  ],
  [
    `(?:(?:has resistance|is resistant)|((?:has immunity|is immune))) to <damageTypes>(?: damage)?( ${FROM_NONMAGICAL})?`,
    (builder, isImmune, list, from) => {
      const types = damageTypesOf(list)
      if (!from) return builder.grant(isImmune ? { immune: types } : { resists: types })
      if (!builder.grant({}) || builder.traitTests.length > 0) return false
      const mundane = [mundaneDefence(types, from, !!isImmune)]
      return merge(builder.ability.grants as object, { mundane })
    },
  ],
]
