import type { EffectSpec, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import type { Rule } from '../grammar.ts'
import { type Mutable, merge, type Reading, type Steps, type Tests } from '../reading.ts'
import { VICTIM } from '../wording.ts'
import { grapple } from './holds.ts'
import { branchOfSave, opened, repeatOnce } from './rolls.ts'

const END: Steps = [{ do: 'end' }]

/** The latest save again, at this moment. */
function saveEnds({ save }: Reading, on: Trigger['on'], when?: Tests): Mutable<Trigger>[] {
  if (!save) return []
  const { scores, dc } = save.step
  return [{ on, when, steps: [{ do: 'save', scores, dc, fail: [], success: END }] }]
}

function gaze(reading: Reading, feet = ''): boolean {
  const when: Tests = [
    { is: 'foe' },
    { is: 'within', feet: Number(feet) },
    { is: 'seeing' },
    { is: 'seeing', self: true },
  ]
  return (
    reading.isStanding &&
    reading.answer('otherTurnStart', when) &&
    Object.assign(reading, { subject: 'target' }) &&
    true
  )
}

/** A later hit deepens the wound with no save, and whatever closes it closes all of it. */
function wound(reading: Reading, ...[first = '', more = '', dc]: string[]): boolean {
  const { save } = reading
  if (!save || reading.steps !== save.step.fail) return false
  const name = 'Infernal wound'
  const bleeding = (dice: string): Steps => {
    const effect: Mutable<EffectSpec> = {
      name,
      stacks: true,
      escape: { by: 'anyone', dc: Number(dc), skills: ['medicine'] },
      triggers: [
        { on: 'turnStart', steps: [{ do: 'bleed', dice: diceOf(dice) }] },
        { on: 'healed', steps: END },
      ],
      after: [{ do: 'lift', name }],
    }
    return [{ do: 'effect', effect }]
  }
  save.step.fail.push(...bleeding(first))
  save.beside.push({
    do: 'if',
    when: [{ is: 'under', names: [name] }],
    steps: bleeding(more),
    otherwise: save.beside.splice(-1),
  })
  return true
}

function lure(reading: Reading): boolean {
  const triggers = [
    ...saveEnds(reading, 'turnEnd'),
    ...saveEnds(reading, 'damaged', [{ is: 'byOwner', not: true }]),
  ]
  return reading.begin({
    conditions: ['charmed', 'incapacitated'],
    blockedByImmunityTo: 'charmed',
    hindrances: ['lured'],
    needsSource: 'able',
    triggers,
  })
}

/** The same attack, made for its hold alone. */
function holdInstead(reading: Reading, dc = ''): boolean {
  const { ability, attack } = reading
  if (!attack) return false
  const hit: Steps = []
  ability.variants = [{ name: `${ability.name} (grapple)`, steps: [{ ...attack, hit }] }]
  reading.enter(hit)
  const isHeld = grapple(reading, '', dc)
  reading.enter(reading.nowhere)
  return isHeld
}

const isCharm = ({ effect }: Reading): boolean => !!effect?.conditions?.includes('charmed')

export const AFFLICTION_LABELS: readonly Rule<Reading>[] = [
  [
    `(?:if|when) a creature (?:that can see §'s eyes )?starts its turn within <feet> of §(?: and the two of them can see each other)?, § can force (?:it|the creature) to(?= make)`,
    gaze,
  ],
  ['otherwise, a creature that fails the save', branchOfSave(({ step }) => step.fail)],
  [
    'if its saving throw result is <n> or lower, the (?:poisoned )?target',
    (reading, most) =>
      reading.save?.step.dc === Number(most) + 5 &&
      branchOfSave(({ step }) => opened(step, 'badFail'))(reading),
  ],
]

/** Lasting harm that takes several sentences to state. */
export const AFFLICTION_CLAUSES: readonly Rule<Reading>[] = [
  [
    'must repeat the save at the end of its next turn, becoming petrified on a failure or ending the effect on a success',
    (reading) =>
      repeatOnce(reading) &&
      reading.relapse?.push({
        do: 'effect',
        effect: { name: reading.ability.name, conditions: ['petrified'] },
      }),
  ],
  [
    'lose <dice> hit points at the start of each of its turns due to an infernal wound\\. each time § hits the wounded target with this attack, the damage dealt by the wound increases by <dice>\\. any creature can take an action to stanch the wound with a successful DC <n> wisdom \\(medicine\\) check\\. the wound also closes if the target receives magical healing',
    wound,
  ],
  [
    // The roll comes to more than most fights last.
    'is instead poisoned for <dice> minutes and unconscious while poisoned in this way',
    (reading) =>
      reading.begin({ conditions: ['poisoned', 'unconscious'], blockedByImmunityTo: 'poisoned' }),
  ],
  [
    "be charmed until the song ends\\. § must take a bonus action on … to continue singing\\. it can stop singing at any time\\. the song ends if § is incapacitated\\. while charmed by §, a target is incapacitated and ignores the songs of …\\. if the charmed target is more than 5 feet away from §, the (?:target )?must move on its turn toward § by the most direct route(?:, trying to get within 5 feet)?\\. it doesn't avoid opportunity attacks, but before moving into damaging terrain, such as lava or a pit, and whenever it takes damage from a source other than §, (?:a|the) target can repeat the save\\. a (?:creature|charmed target) can also repeat the save at the end of each of its turns\\. if (?:a creature's saving throw|the save) is successful, the effect ends on it",
    lure,
  ],
  [
    `the charmed ${VICTIM} regards § as a trusted friend to be heeded and protected\\. although the target isn't under §'s control, it takes §'s requests or actions in the most favou?rable way it can`,
    isCharm,
  ],
  [
    "each time § or (?:its|§'s) (?:allies|companions) do anything harmful to the target, it can repeat the save, ending the effect on itself on a success\\. otherwise, the effect lasts 24 hours or until § (?:dies|is destroyed), is on a different plane of existence (?:from|than) the target, or (?:ends the effect as a bonus action|takes a bonus action to end the effect)",
    (reading) =>
      isCharm(reading) &&
      reading.amend({ needsSource: 'alive', triggers: saveEnds(reading, 'damaged') }),
  ],
  [
    '§ can have no more than one humanoid and up to three beasts charmed at a time',
    (reading) => {
      const { save, effect } = reading
      if (!save || !effect || !isCharm(reading)) return false
      const upTo = (limit: number): Steps => [{ do: 'effect', effect: { ...effect, limit } }]
      const when: Tests = [{ is: 'type', types: ['beast'] }]
      save.step.fail = [{ do: 'if', when, steps: upTo(3), otherwise: upTo(1) }]
      return true
    },
  ],
  ['instead of dealing damage, § can grapple the target \\(escape DC <n>\\)', holdInstead],
  [
    'if the target dies, § regains <dice> hit points',
    ({ save }, dice) => {
      const steps: Steps = [
        { do: 'each', target: { aim: 'self' }, steps: [{ do: 'heal', dice: diceOf(dice) }] },
      ]
      return !!save && merge(save.step, { fail: [{ do: 'if', when: [{ is: 'dead' }], steps }] })
    },
  ],
]
