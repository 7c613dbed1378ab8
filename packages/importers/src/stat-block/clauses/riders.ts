import type { AttackStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import { DAMAGE_TYPES, WEAPON_QUALITIES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import { FROM_MUNDANE, mundaneDefence } from '../defences.ts'
import { conditionsOf, damageTypesOf, type Rule, sizeOf, wordsIn } from '../grammar.ts'
import { type Mutable, merge, type Reading, type Steps, type Tests } from '../reading.ts'
import { AS_BONUS, VICTIM } from '../wording.ts'

const EXTRA = `an (?:extra|additional) <dice>(?: (${DAMAGE_TYPES.join('|')}))? damage`
const ATTACK = '(?:an? (…) attack|its (…))'
const BY_WEAPON: Tests = [{ is: 'with', tags: ['weapon'] }]

function extraOf(dice: string, type: string): Steps {
  return [{ do: 'extra', dice: diceOf(dice), type: damageTypesOf(type)[0] }]
}

/** What follows happens after the damage of a hit that passes the tests. */
function onHit(reading: Reading, when: Tests, first: Steps = []): boolean {
  if (!reading.isStanding || !reading.answer('hits', when)) return false
  const steps: Steps = []
  reading.steps.push(...first, { do: 'afterwards', steps })
  reading.enter(steps)
  return true
}

function charge(
  reading: Reading,
  ...[feet, made = '', own = '', dice = '', type = '']: string[]
): boolean {
  const isAny = /^melee(?: weapon)?$/i.test(made)
  const names = reading.named(made || own)
  if (!names && !isAny) return false
  const when: Tests = [
    { is: 'charged', feet: Number(feet) },
    names ? { is: 'by', names } : { is: 'melee' },
  ]
  return onHit(reading, when, dice ? extraOf(dice, type) : [])
}

/** The hit marks its target for the rest of the turn, and the mark opens up the bonus attack. */
function pounce(reading: Reading, made = '', own = ''): boolean {
  const { ability, holder } = reading
  const attack = reading.attackNamed(made || own)
  const later = holder.steps.at(-1)
  if (!attack || later?.do !== 'afterwards') return false
  const name = `Open to ${ability.name}`
  later.steps.push({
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

/** An attack on a creature that it holds, which does the named attack's damage and then what follows. */
function attackHeld(reading: Reading, name = '', size = ''): boolean {
  const known = reading.attackNamed(name)?.step
  const when: Tests = [
    { is: 'size', atMost: sizeOf(size) },
    { is: 'condition', conditions: ['grappled'], mine: true },
  ]
  if (!known || !reading.aimAt({ aim: 'creature', side: 'foes', range: known.reach, when }))
    return false
  const step: Mutable<AttackStep> = {
    ...known,
    hit: known.hit.filter((one) => one.do === 'damage'),
  }
  reading.act(step)
  reading.enter(step.hit)
  reading.attack = step
  return true
}

function oncePerTurn({ ability }: Reading, words: string): void {
  if (words) ability.uses ??= { count: 1, perTurn: true }
}

const counted = ({ ability }: Reading): unknown =>
  Object.assign(ability, { builtIn: 'Its extra damage is counted in its attacks.' })

const INCLUDED = ' \\((?:already )?included in (?:the|its) attacks?\\)'
const ALLY_NEAR = "within 5 feet of an ally of § that isn't incapacitated"
const TEMPER = `(?:${WEAPON_QUALITIES.join('|')})`

export const RIDER_LABELS: readonly Rule<Reading>[] = [
  [
    `if § moves (?:at least )?<feet> straight toward an? ${VICTIM} and then hits (?:it|that ${VICTIM}) with ${ATTACK} on the same turn,(?: the target takes ${EXTRA})?`,
    charge,
  ],
  [
    `makes one (…) attack against an? <size> or smaller ${VICTIM} it is grappling\\. if the attack hits,(?: (?:that|the) ${VICTIM} takes the … damage)?`,
    attackHeld,
  ],
  [
    'when § reduces a creature to 0 hit points with a melee attack on its turn, (?:§|it) can (?:take|use) a bonus action to',
    (reading) =>
      reading.costs('bonus') &&
      reading.answer('wounds', [{ is: 'dropped' }, { is: 'melee' }, { is: 'ownTurn', self: true }]),
  ],
  [
    'in the first round of (?:a )?combat,',
    (reading) => reading.isStanding && reading.when([{ is: 'firstRound' }]),
  ],
]

/** Traits that change a creature's attacks. */
export const RIDER_CLAUSES: readonly Rule<Reading>[] = [
  [
    `if the target is (?:knocked )?prone, § can make (?:one|an?|another) (?:(…) attack|attack with its (…)) against it ${AS_BONUS}`,
    pounce,
  ],
  [
    `(once per turn, )?§ (?:can deal|deals) ${EXTRA} to a creature it hits with a weapon attack if that creature is ${ALLY_NEAR}`,
    (reading, once, dice, type) =>
      onHit(reading, [...BY_WEAPON, { is: 'flanked' }], extraOf(dice, type)) &&
      oncePerTurn(reading, once),
  ],
  [
    `(once per turn, )?§ deals ${EXTRA} when it hits a target with a weapon attack and has advantage on the attack roll, or when the target is ${ALLY_NEAR} and § doesn't have disadvantage on the attack roll`,
    (reading, once, dice, type) => {
      const when: Tests = [
        ...BY_WEAPON,
        { is: 'any', tests: [{ is: 'advantage' }, { is: 'flanked' }] },
        { is: 'disadvantage', not: true },
      ]
      return onHit(reading, when, extraOf(dice, type)) && oncePerTurn(reading, once)
    },
  ],
  [
    `if § surprises a creature and hits it with an attack during the first round of combat, the target takes ${EXTRA}(?: from the attack)?`,
    (reading, dice, type) => onHit(reading, [{ is: 'surprised' }], extraOf(dice, type)),
  ],
  [
    `(?:weapon |melee |natural )?(?:attacks|weapons) (?:are|count as)(?: considered)? (${TEMPER}(?: and ${TEMPER})?)(?: for the purposes? of overcoming resistances?(?: and immunit(?:y|ies))?)?`,
    (reading, words) => reading.grant({ weapons: wordsIn(words, WEAPON_QUALITIES) }),
  ],
  [
    `(?:when § hits with (?:any|a(?: metal)?(?: melee)?) weapon, (?:the weapon|it) |any (?:metal )?(?:melee )?weapon § wields )?deals? ${EXTRA}(?: on a hit| when it hits with a weapon attack)?${INCLUDED}`,
    counted,
  ],
  [`a melee weapon deals one extra die of its damage when § hits with it${INCLUDED}`, counted],
  [
    'is immune to (?:the |being )?<conditions>(?: conditions?)?',
    (reading, list) => reading.grant({ conditionImmune: conditionsOf(list) }),
  ],
  [
    `(?:(?:has resistance|is resistant)|((?:has immunity|is immune))) to <damageTypes>(?: damage)?( ${FROM_MUNDANE})?`,
    (reading, isImmune, list, from) => {
      const types = damageTypesOf(list)
      if (!from) return reading.grant(isImmune ? { immune: types } : { resists: types })
      if (!reading.grant({}) || reading.proviso.length > 0) return false
      const mundane = [mundaneDefence(types, from, !!isImmune)]
      return merge(reading.ability.grants as object, { mundane })
    },
  ],
]
