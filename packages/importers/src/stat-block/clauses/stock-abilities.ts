import { slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import type { EffectSpec, RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import { countOf, damageTypesOf, partsOf, type Rule, scoreOf } from '../grammar/grammar.ts'
import { paraphrase } from '../grammar/paraphrase.ts'
import { AS_BONUS } from '../grammar/wording.ts'
import { DURATION, durationOf } from '../phrases/durations.ts'
import type { AbilityBuilder, Mutable, Steps, Tests } from '../prose/ability-builder.ts'

const END: Steps = [{ do: 'end' }]

function beReckless(builder: AbilityBuilder): boolean {
  const when: Tests = [{ is: 'melee' }, { is: 'ownTurn', self: true }]
  const rolls: Mutable<RollModifier>[] = [
    { on: ['attack'], edge: 'advantage', when },
    { on: ['attacked'], edge: 'advantage' },
  ]
  const name = `Being ${builder.ability.name}`
  if (!builder.setCost('free')) return false
  builder.ability.when.push(
    { is: 'fresh', self: true },
    { is: 'under', names: [name], self: true, not: true },
  )
  return builder.addEffect({ name, rolls, until: { edge: 'start', of: 'bearer' } })
}

function goBerserk(builder: AbilityBuilder, hp = ''): boolean {
  const effect: Mutable<EffectSpec> = {
    name: 'Going berserk',
    hindrances: ['berserk'],
    triggers: [{ on: 'healed', when: [{ is: 'hurt', not: true }], steps: END }],
  }
  const when: Tests = [
    { is: 'hp', atMost: Number(hp), self: true },
    { is: 'under', names: [effect.name], self: true, not: true },
  ]
  const steps: Steps = [{ do: 'chance', sides: 6, atLeast: 6, steps: [{ do: 'effect', effect }] }]
  return builder.grant({ triggers: [{ on: 'turnStart', when, steps }] })
}

function turnInvisible(builder: AbilityBuilder, ...endingActions: string[]): boolean {
  const used = endingActions.map((words) => /uses (.*)/i.exec(words)?.[1]).find(Boolean)
  const events = endingActions.some((words) => /spell/i.test(words))
    ? (['attacks', 'casts'] as const)
    : (['attacks'] as const)
  const name = builder.ability.name
  const [ability] = used ? (builder.resolveNames(used) ?? []) : []
  if (used && !ability) return false
  if (ability)
    builder.context.links?.push({ to: ability, parts: { opening: [{ do: 'lift', name }] } })
  builder.ability.magical = true
  return builder.addEffect({
    conditions: ['invisible'],
    concentration: true,
    triggers: events.map((on) => ({ on, steps: END })),
  })
}

function leadership(builder: AbilityBuilder, duration = '', feet = '', dice = ''): boolean {
  const inside: Mutable<EffectSpec> = {
    name: `Under ${builder.ability.name}`,
    rolls: [
      {
        on: ['attack', 'save'],
        bonus: diceOf(dice),
        when: [{ is: 'condition', conditions: ['deafened'], self: true, not: true }],
      },
    ],
  }
  const zone = {
    shape: { form: 'emanation' as const, size: Number(feet) },
    side: 'allies' as const,
    inside,
  }
  const effect = {
    name: builder.ability.name,
    ...durationOf(duration),
    needsSource: 'able' as const,
    zone,
  }
  if (builder.isPassiveTrait || !builder.isEmpty) return false
  builder.ability.target = { aim: 'area', shape: zone.shape, side: 'allies' }
  builder.ability.opening = [{ do: 'effect', effect }]
  return true
}

function smiteWithSlot(builder: AbilityBuilder, dice = '', type = '', more = ''): boolean {
  const { ability, context } = builder
  const slots = context.alreadyRead?.find(({ casting }) => casting?.slots)?.casting?.slots
  const [first, each] = [diceOf(dice), diceOf(more)]
  if (!slots || first.sides !== each.sides || !builder.setCost('bonus')) return false
  ability.variants = slots.map((_, levelsAboveFirst) => {
    const extra = { ...first, count: first.count + levelsAboveFirst * each.count }
    const steps: Steps = [{ do: 'extra', dice: extra, type: damageTypesOf(type)[0] }]
    const when: Tests = [{ is: 'with', tags: ['weapon'] }, { is: 'melee' }]
    const effect: Mutable<EffectSpec> = {
      name: ability.name,
      until: { edge: 'end', of: 'current' },
      triggers: [{ on: 'hits', when, steps }],
    }
    return {
      name: `${ability.name} (level ${levelsAboveFirst + 1})`,
      spends: [{ pool: slotPool(levelsAboveFirst + 1), amount: 1 }],
      steps: [{ do: 'effect', effect }],
    }
  })
  return true
}

const ENDING_ACTION = '(?:,| or|, or) (casts a spell|uses …)'

/** Abilities such as Reckless and Leadership, which have the same wording in every stat block. */
export const STOCK_ABILITY_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    paraphrase(
      'at the start of its turn~ advantage on~ melee weapon attack(?: rolls|s)~ turn,? but attack(?: rolls|s) against it have advantage until the start of its next turn',
      'gain choose have makes during for',
    ),
    beReckless,
  ],
  [
    'whenever § starts its turn with <n> hit points or fewer, roll a d6\\. on a 6, § goes berserk\\. on each of its turns while berserk, § attacks the nearest creature it can see\\. if no creature is near enough to move to and attack, § attacks an object, … smaller than itself\\. once …, it continues to do so until it is destroyed or regains all its hit points',
    goBerserk,
  ],
  [
    `(?:and its light )?(?:magically )?(?:turns|becomes?) invisible until it attacks(?:${ENDING_ACTION})?(?:${ENDING_ACTION})?,? or until its concentration (?:ends|is broken)(?:, up to 1 hour)? \\(as if concentrating on a spell\\)`,
    turnInvisible,
  ],
  [
    `${DURATION}, § can utter … or warning whenever a nonhostile creature that it can see within <feet> of it makes an attack roll or a saving throw\\. the creature can add a <dice> to its roll provided it can hear and understand §\\. a creature can benefit from only one [a-z]{1,20} die at a time\\. this effect ends if § is incapacitated`,
    leadership,
  ],
  [
    `${AS_BONUS}, § can expend a spell slot to cause its melee weapon attacks to magically deal an extra <dice> <damageTypes> damage to a target on a hit\\. this benefit lasts until the end of the turn\\. if § expends a spell slot of 2nd level or higher, the extra damage increases by <dice> for each level above 1st`,
    smiteWithSlot,
  ],
  [
    'at the start of each of its turns, § deals <damage> to any creature grappling it',
    (builder, damage) => {
      const when: Tests = [{ is: 'condition', conditions: ['grappled'], mine: true, self: true }]
      const steps: Steps = [{ do: 'damage', parts: partsOf(damage) }]
      return builder.grant({ triggers: [{ on: 'turnStart', target: { aim: 'all', when }, steps }] })
    },
  ],
  [
    "targets a humanoid within <feet> of it that has been dead for no longer than 1 minute and died violently\\. the target's spirit rises as a (specter) in the space of its corpse or in the nearest unoccupied space\\. the … is under §'s control\\. § can have no more than <count> … under its control at one time",
    (builder, feet, creature, limit) =>
      builder.setTarget({
        aim: 'corpse',
        range: Number(feet),
        when: [{ is: 'type', types: ['humanoid'] }, { is: 'recentlyDead' }],
      }) && builder.addSteps({ do: 'summon', creature, limit: countOf(limit) }),
  ],
  [
    'if a rock or similar object is hurled at §, § can, with a successful DC <n> <score> saving throw, catch the missile and take no bludgeoning damage from it',
    (builder, dc, score) =>
      builder.triggerOn('threatened', [
        { is: 'ranged' },
        { is: 'by', names: ['Rock', 'Boulder'] },
      ]) &&
      builder.addStepOnSubject({
        do: 'save',
        scores: [scoreOf(score)],
        dc: Number(dc),
        ignoresCover: true,
        fail: [],
        success: [{ do: 'negate' }],
      }),
  ],
]
