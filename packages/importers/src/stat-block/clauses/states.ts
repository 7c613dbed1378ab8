import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import { BURNING } from '@encounter-lab/rules-5e/schema/standard.ts'
import { ENDING, endingOf, SPAN } from '../endings.ts'
import { readFacts } from '../facts.ts'
import { conditionsOf, countOf, damageTypesOf, partsOf, type Rule } from '../grammar.ts'
import type { Mutable, Reading, Tests } from '../reading.ts'
import { BE, VICTIM } from '../wording.ts'
import { inflict } from './effects.ts'
import { bar, grapple } from './holds.ts'

const BECOME = `(?:${BE}(?: knocked)?|knocked|falls?|falling)`

/** A second condition, which lasts as long as the one before it. */
function attach(reading: Reading, list = '', span = ''): boolean {
  return (
    !!reading.effect &&
    reading.begin({ conditions: conditionsOf(list), tied: true, ...endingOf(span) })
  )
}

function seize(reading: Reading, dc = '', phrase = '', held = ''): boolean {
  const tests = readFacts(phrase, reading.ability.name)?.tests
  if (!tests || !reading.when(tests)) return false
  return grapple(reading, '', dc, held)
}

const isHold = ({ effect }: Reading): boolean => effect?.blockedByImmunityTo === 'grappled'

/** "Grappled and restrained" is one hold, which would otherwise never end. */
function afflict(reading: Reading, list = '', span = ''): boolean {
  const isPartOfHold = span === '' && isHold(reading) && /restrained/i.test(list)
  return inflict(reading, list, isPartOfHold ? 'until the grapple ends' : span)
}

const HELD: Tests = [{ is: 'condition', conditions: ['grappled'], mine: true }]

/** A way to use the attack on the creature that it holds, with no roll. */
function hitWithoutRoll(reading: Reading): boolean {
  const { ability, attack } = reading
  if (!attack || !isHold(reading)) return false
  const target = {
    aim: 'creature' as const,
    side: 'foes' as const,
    range: attack.reach,
    when: HELD,
  }
  const steps = structuredClone(attack.hit.filter((step) => step.do === 'damage'))
  ability.variants = [{ name: `${ability.name} (held)`, target, steps }]
  return true
}

const IGNITES = `(?:ignites|catches fire)[.;] until (?:someone|an? ${VICTIM}) (?:takes|uses) an action to (?:douse|put out) the (?:fire|flames),`

export const STATE_LABELS: readonly Rule<Reading>[] = [
  [
    `${IGNITES}(?= (?:it|the ${VICTIM}) takes )`,
    (reading) => reading.begin({ name: BURNING.name, escape: { by: 'anyone' } }),
  ],
  ['(?:magically )?begins to turn to stone(?= and is restrained)', () => true],
]

/** Conditions and holds as the 2014 rules word them. */
export const STATE_CLAUSES: readonly Rule<Reading>[] = [
  [
    `(?:${BE} )?grappled(?: by §)? \\(escape DC:? ?<n>\\)(?: if (?:§ isn't already (?:grappling|constricting) a creature|([^,.;]{1,100}?)(?: and § doesn't have <count> other creatures grappled)?(?=[.,]|$)))?`,
    seize,
  ],
  [
    `(?:${BECOME} )?<conditions> (?:while poisoned in this way|for the same duration)(?:, or(?= until ))?${SPAN}`,
    attach,
  ],
  [`${BECOME} <conditions>(?: (?:by|of) (?:§|webbing))?${SPAN}`, afflict],
  [
    `(?<=(?:and|,) )<conditions>${SPAN}`,
    (reading, list, span) => reading.isAimed && afflict(reading, list, span),
  ],
  [
    `the ${VICTIM} wakes up ${ENDING}`,
    (reading, span) =>
      reading.effect?.conditions?.join() === 'unconscious' && reading.amend({ ...endingOf(span) }),
  ],
  // Its limb holds one creature, and lets go to attack another.
  [
    "can't (?:use its … on|use the same … on|(?:bite|constrict|smother|grapple|grab|attack with its … against)) (?:another|a different) (?:target|creature)",
    isHold,
  ],
  [
    'has <count> …(?:, each of which| and) can grapple (?:only )?one (?:target|creature)(?: with each)?',
    (reading, count) => isHold(reading) && reading.amend({ limit: countOf(count) }),
  ],
  [
    // Under these rules a creature holds its breath for longer than a fight lasts.
    '(?:is )?(?:unable to breathe(?: unless it can breathe water)?|at risk of suffocating)',
    ({ mode }) => mode === 'within',
  ],
  ["is pushed out of §'s space", (reading) => reading.add({ do: 'push', feet: 5 })],
  [
    "at the start of each of §'s turns, each target grappled by it takes <damage>",
    (reading, damage) =>
      isHold(reading) &&
      reading.amend({
        triggers: [{ on: 'sourceTurnStart', steps: [{ do: 'damage', parts: partsOf(damage) }] }],
      }),
  ],
  [
    'a creature within 5 feet of § can pull a creature or object out of it by taking an action to make a DC <n> strength(?: check)? and succeeding',
    ({ effect }, dc) =>
      effect?.escape?.dc === Number(dc) && Object.assign(effect.escape, { by: 'anyone' }),
  ],
  ['can automatically hit the target with its …', hitWithoutRoll],
  [
    'can (…) only the grappled creature and has advantage on attack rolls to do so',
    (reading, name) =>
      !!reading.attack &&
      bar(reading, name, 'others') &&
      Object.assign(reading.attack, { advantageWhen: HELD }),
  ],
  [
    `as an action, the restrained ${VICTIM} can make a DC <n> strength(?: \\(athletics\\))? check, (?:bursting|breaking|escaping from) the … on a success`,
    (reading, dc) =>
      reading.amend({ escape: { by: 'bearer', dc: Number(dc), skills: ['athletics'] } }),
  ],
  [
    'the effect ends if the … is destroyed\\. the … has AC <n>, <n> hit points, is vulnerable to <damageTypes> damage and immune to <damageTypes> damage',
    (reading, ac, hp, vulnerable, immune) => {
      const bond: Mutable<EffectSpec>['bond'] = {
        ac: Number(ac),
        hp: Number(hp),
        vulnerable: damageTypesOf(vulnerable),
        immune: damageTypesOf(immune),
      }
      return reading.amend({ bond })
    },
  ],
]
