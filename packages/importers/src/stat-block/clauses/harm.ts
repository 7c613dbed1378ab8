import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { BURNING } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import { readFacts } from '../facts.ts'
import { damageTypesOf, partsOf, type Rule, SELF } from '../grammar.ts'
import type { Mutable, Reading } from '../reading.ts'
import { aimBy } from '../victims.ts'
import { BE, TAKE, VICTIM } from '../wording.ts'

function strike(reading: Reading, damage: string): boolean {
  const blow = { do: 'damage' as const, parts: partsOf(damage) }
  if (!reading.add(blow)) return false
  reading.blow = blow
  return true
}

/** "Or" stands in for the damage before it, and "plus" comes on top. */
function vary(reading: Reading, link = '', damage = '', phrase = ''): boolean {
  const { blow } = reading
  const tests = readFacts(phrase, reading.ability.name)?.tests
  if (!blow || !tests?.length) return false
  if (link.toLowerCase() === 'or') {
    if (tests.length > 1) return false
    for (const part of blow.parts) part.when = tests.map(negated)
  }
  blow.parts.push(...partsOf(damage).map((part) => ({ ...part, when: tests })))
  return true
}

function negated<Test extends { not?: true }>({ not, ...rest }: Test): Test {
  return (not ? rest : { ...rest, not: true }) as Test
}

export const EACH_TURN = "at the (start|end) of each of (its|§'s) turns"

function momentOf(edge: string, whose: string): TriggerEvent {
  const isStart = edge.toLowerCase() === 'start'
  if (whose.startsWith(SELF)) return isStart ? 'sourceTurnStart' : 'sourceTurnEnd'
  return isStart ? 'turnStart' : 'turnEnd'
}

function tick(reading: Reading, step: Mutable<Step>, edge: string, whose: string): boolean {
  const triggers = [{ on: momentOf(edge, whose), steps: [step] }]
  return reading.subject === 'target' && reading.amend({ triggers })
}

/** For a clause whose subject is the user and whose object is the target. */
function onTarget(reading: Reading, step: Mutable<Step>): boolean {
  reading.subject = 'target'
  return reading.add(step)
}

const plain =
  (step: 'kill' | 'drop' | 'stabilize') =>
  (reading: Reading): boolean =>
    reading.add({ do: step })

export const HARM_CLAUSES: readonly Rule<Reading>[] = [
  [
    `${TAKE} <damage> ${EACH_TURN}`,
    (reading, damage, edge, whose) =>
      tick(reading, { do: 'damage', parts: partsOf(damage) }, edge, whose),
  ],
  [
    `at the (start|end) of each of (its|§'s|the ${VICTIM}'s) turns, (?:it|the ${VICTIM}) takes <damage>`,
    (reading, edge, whose, damage) =>
      reading.mode === 'within' &&
      tick(reading, { do: 'damage', parts: partsOf(damage) }, edge, whose),
  ],
  [
    `loses <dice> hit points ${EACH_TURN}`,
    (reading, dice, edge, whose) => tick(reading, { do: 'bleed', dice: diceOf(dice) }, edge, whose),
  ],
  ['(or|plus) <damage> if <phrase>', vary],
  ['plus <damage>', ({ blow }, damage) => !!blow && blow.parts.push(...partsOf(damage))],
  [
    '(?:takes|the attack deals) an (?:extra|additional) <damage>',
    // Part of the same blow, so that it forces no second save to concentrate.
    ({ blow, branch, steps }, damage) => {
      const when = branch?.steps === steps ? branch.when : undefined
      return !!blow && blow.parts.push(...partsOf(damage).map((part) => ({ ...part, when })))
    },
  ],
  [`(?:${TAKE} )?(?:an (?:extra|additional) )?<damage>`, strike],
  [
    'each creature within <feet> of the space it left takes <damage>',
    (reading, feet, damage) =>
      reading.steps.at(-1)?.do === 'move' &&
      reading.steps.splice(-1, 0, {
        do: 'each',
        target: { aim: 'area', shape: { form: 'emanation', size: Number(feet) } },
        steps: [{ do: 'damage', parts: partsOf(damage) }],
      }),
  ],
  [
    '((?:each|one) [^,.]{1,200}?) takes <damage>(?: unless <phrase>)?',
    (reading, victims, damage, unless) => {
      const tests = readFacts(unless, reading.ability.name)?.tests
      if (!tests || tests.length > 1 || (unless && !reading.isUntouched)) return false
      if (!aimBy(reading, victims)) return false
      reading.holder.when.push(...tests.map(negated))
      return strike(reading, damage)
    },
  ],
  [
    '(?:have its )?hit point maximum (?:decreases|(?:is )?reduced) by an amount equal to the (?:<damageTypes> )?damage (?:taken|dealt)(, and § regains hit points equal to that amount)?',
    (reading, type, feeds) =>
      reading.add({ do: 'drain', type: damageTypesOf(type)[0], ...(feeds && { feeds: true }) }),
  ],
  [
    '(?:creatures and flammable objects in the [a-z]{1,20} start|starts) burning',
    (reading) => reading.add({ do: 'effect', effect: BURNING as Mutable<EffectSpec> }),
  ],
  [
    'dies(?: and turns to dust)? if (?:it is )?reduced to 0 hit points by this attack',
    (reading) => reading.when([{ is: 'dropped' }]) && reading.add({ do: 'kill' }),
  ],
  [
    '§ regains hit points equal to (half )?the damage (?:dealt|the (?:creature|target) takes)',
    (reading, half) =>
      reading.blow?.parts.length === 1 && reading.act({ do: 'leech', share: half ? 0.5 : 1 }),
  ],
  ['dies?', plain('kill')],
  ['drops? to 0 hit points', plain('drop')],
  ['becomes stable', plain('stabilize')],
  [
    'regains? <dice> hit points',
    (reading, dice) => reading.add({ do: 'heal', dice: diceOf(dice) }),
  ],
  [
    'gains? <dice> temp(?:orary)? hit points',
    (reading, dice) => reading.add({ do: 'temporaryHp', dice: diceOf(dice) }),
  ],
  [
    `(?:(?:${BE} )?pushed|pushes the ${VICTIM})(?: back)? (?:up to )?<feet>(?: (?:straight |directly )?(?:away(?: from (?:§|itself|it))?|back))?`,
    (reading, feet) => onTarget(reading, { do: 'push', feet: Number(feet) }),
  ],
  [
    `(?:(?:${BE} )?pulled|(?:pulls|moves) the ${VICTIM}) (?:up to )?<feet> (?:straight |directly )?toward (?:§|itself|it)`,
    (reading, feet) => onTarget(reading, { do: 'pull', feet: Number(feet) }),
  ],
  [
    'pulls ([^,.]{1,200}?) up to <feet> straight toward it(?:self)?',
    (reading, victims, feet) =>
      !!aimBy(reading, victims) && reading.add({ do: 'pull', feet: Number(feet) }),
  ],
]
