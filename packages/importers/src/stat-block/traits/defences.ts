import type { Modifiers } from '@encounter-lab/rules-5e/schema/effect.ts'
import { CONDITIONS, DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { addModifiers } from '../clauses/effects.ts'
import { conditionsOf, damageTypesOf, type Rule } from '../grammar/grammar.ts'
import { paraphrase } from '../grammar/paraphrase.ts'
import { FROM_NONMAGICAL, mundaneDefence } from '../header/defences.ts'
import type { AbilityBuilder, Mutable, Steps, Tests } from '../prose/ability-builder.ts'
import { benefitRule, grantTrigger, impliedByBenefit } from './parts.ts'

const DAMAGE_TYPE = `(?:${DAMAGE_TYPES.join('|')})\\b`
const CONDITION = `(?:knocked )?(?:${CONDITIONS.join('|')})\\b`
const ITEM = `(?:the |being )?(?:${DAMAGE_TYPE}(?: damage)?(?: ${FROM_NONMAGICAL})?|${CONDITION}(?: conditions?)?|diseases?)`
const NONMAGICAL = new RegExp(FROM_NONMAGICAL, 'i')

/** In a trait, or in the aura that it has just described. */
const addLasting = (builder: AbilityBuilder, modifiers: Mutable<Modifiers>): boolean =>
  builder.ability.cost === 'passive' &&
  (builder.isPassiveTrait || builder.effectMode === 'describing') &&
  addModifiers(builder, modifiers)

/** To be resistant or vulnerable to a condition is to have advantage or disadvantage on saves against it. */
function readDefences(builder: AbilityBuilder, kind = '', list = ''): boolean {
  const [isImmune, isVulnerable] = [/immun/i.test(kind), /vulnerab/i.test(kind)]
  const groups = list.split(/(?<=damage|attacks|weapons),? (?:and|to|and to) /i)
  const qualified = groups.filter((group) => NONMAGICAL.test(group))
  const types = damageTypesOf(groups.filter((group) => !qualified.includes(group)).join())
  const conditions = conditionsOf(list)
  if (isVulnerable && damageTypesOf(list).length > 0) return false
  if (!isImmune && qualified.length + types.length + conditions.length === 0) return false
  const mundane = qualified.map((group) => mundaneDefence(damageTypesOf(group), group, isImmune))
  if (mundane.length > 0 && !builder.grant({ mundane } as Mutable<Modifiers>)) return false
  if (isImmune) return addLasting(builder, { immune: types, conditionImmune: conditions })
  const when: Tests = [{ is: 'inflicts', conditions }]
  const edge = isVulnerable ? 'disadvantage' : 'advantage'
  return addLasting(builder, {
    ...(types.length > 0 && { resists: types }),
    rolls: conditions.length > 0 ? [{ on: ['save'], edge, when }] : [],
  })
}

function surviveDrop(builder: AbilityBuilder, when: Tests, steps: Steps): boolean {
  when.push({ is: 'harmless', not: true })
  return grantTrigger(builder, { on: 'dropping', when, target: { aim: 'self' }, steps })
}

function undeadFortitude(builder: AbilityBuilder, dc = '', types = ''): boolean {
  return surviveDrop(
    builder,
    [
      { is: 'damage', types: damageTypesOf(types), not: true },
      { is: 'critical', not: true },
    ],
    [
      {
        do: 'save',
        scores: ['con'],
        dc: Number(dc),
        plusDamage: true,
        fail: [],
        success: [{ do: 'survive' }],
      },
    ],
  )
}

const HIGHEST_DC = 30
const TO_ONE_HP = '(?:reduced|drops) to 1 (?:hit point|hp)(?: instead)?'

/** Traits that keep harm from a creature. */
export const TRAIT_DEFENCE_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `(?:is|are|has|have) (immune|immunity|resistant|resistance|vulnerable) to (${ITEM}(?:,? (?:and |or )?(?:to )?${ITEM}){0,14})`,
    readDefences,
  ],
  [
    `can't be (${CONDITION}(?:,? (?:and |or )?${CONDITION}){0,9})`,
    (builder, list) => addLasting(builder, { conditionImmune: conditionsOf(list) }),
  ],
  [
    paraphrase(
      '(?:if|when) (?:§|it) fails a saving throw~ (?:succeed|success)(?: instead)?',
      'may choose count instead',
    ),
    (builder) => {
      builder.ability.cost = 'free'
      return builder.triggerOn('failsSave') && builder.addSteps({ do: 'succeed' })
    },
  ],
  [
    paraphrase(
      `if damage reduces~ 0 hit points~ con(?:stitution)? saving throw~ \\(?DC~ <n> ?(?:plus|\\+) ?the damage taken\\)?,? unless the damage is <damageTypes>(?: damage)?,? or from a critical hit\\. on a success(?:ful save)?~ ${TO_ONE_HP}`,
      'must makes? with equal',
    ),
    undeadFortitude,
  ],
  [
    paraphrase(
      `(?:if|when) (?:§|it) (?:takes|would take) <n> (?:damage or less|or less damage)~ (?:0|less than 1) (?:hit points|hit point)~ ${TO_ONE_HP}`,
      'would reduces? instead',
    ),
    (builder, most) =>
      surviveDrop(builder, [{ is: 'blow', atMost: Number(most) }], [{ do: 'survive' }]),
  ],
  [
    paraphrase(
      '(?:whenever|when|if)~ (?:subjected to|takes|would take) <damageTypes>(?: damage)?,? (?:it|§) (?:takes no damage,? and (?:it )?(?:instead )?|instead |(?<=subjected to [a-z]{4,11} damage, it ))regains~ hit points equal to the (?:[a-z]{4,11} )?(?:damage )?dealt',
      'number',
    ),
    (builder, types) => builder.grant({ absorbs: damageTypesOf(types) }),
  ],
  [
    paraphrase(
      "can't shape-shift|is immune to~ (?:(?:alter|change) its (?:form|shape)|form-altering spell/effect)",
      'spells? or and effects? would',
    ),
    (builder) => builder.grant({ hindrances: ['noShapeShifting'] }),
  ],
  benefitRule(
    paraphrase(
      '(?:if|when)~ dex(?:terity)? saving throw~ half(?: damage)?~ no damage~ (?:succeeds|success)~ half(?: damage)?~ (?:fails|failure|failed save)',
      'subject(?:ed)? effect allows makes? takes? only instead if and saving throw save for against deals success they',
    ),
    'evasion',
  ),
  impliedByBenefit(
    "can't use this trait if it (?:has the incapacitated condition|is incapacitated)",
    'evasion',
  ),
  benefitRule(
    'automatically succeeds on saving throws against spells and other magical effects, and the attack rolls of spells automatically miss it',
    'magicProof',
  ),
  benefitRule(
    paraphrase(
      '(?:any )?critical hits? against~ normal hits?|is immune to critical hits',
      'becomes? counts? are treated',
    ),
    'criticalProof',
  ),
  benefitRule("magic can't put (?:§|it) to sleep|can't be put to sleep by magic", 'sleepless'),
  benefitRule("can't be surprised|is never surprised", 'neverSurprised'),
  [
    "can't be (knocked prone,? or )?(?:moved|pushed(?:,? (?:or )?pulled)?)(?: against its will)?(,? or knocked prone)?",
    (builder, ...prone) =>
      builder.grant({ benefits: ['immovable'], conditionImmune: conditionsOf(prone.join()) }),
  ],
  benefitRule('takes no (?:damage from falling|falling damage)', 'fallsSafely'),
  [
    "is immune to (?:any )?effects? that turns? undead|can't be turned",
    (builder) =>
      builder.grant({
        rolls: [
          { on: ['save'], leastTotal: HIGHEST_DC, when: [{ is: 'by', names: ['Turn Undead'] }] },
        ],
      }),
  ],
  benefitRule("hit point maximum can't be reduced", 'steadfast'),
]
