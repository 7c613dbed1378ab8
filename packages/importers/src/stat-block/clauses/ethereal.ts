import { effect, having, not } from '@encounter-lab/content/builders.ts'
import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { countOf, type Rule } from '../grammar/grammar.ts'
import type { AbilityBuilder } from '../prose/ability-builder.ts'

const ETHEREAL = 'Ethereal'
const ENTER = effect(ETHEREAL, { benefits: ['ethereal'] })
const ENTER_IN_SIGHT = effect(ETHEREAL, { benefits: ['ethereal', 'seenAcrossPlanes'] })
const RETURN: Step = { do: 'lift', name: ETHEREAL }
const IS_AWAY = having(ETHEREAL)

function cross(
  builder: AbilityBuilder,
  enter = ENTER,
  back: Partial<Variant> = {},
  more: Variant[] = [],
): boolean {
  const name = `${builder.ability.name} (return)`
  return builder.define({
    when: [not(IS_AWAY)],
    steps: [enter],
    variants: [{ name, when: [IS_AWAY], steps: [RETURN], ...back }, ...more],
  })
}

/** The others cross first, while they are still on its plane. They come back if it dies. */
function crossWithOthers(builder: AbilityBuilder, count = '', feet = ''): boolean {
  const { name } = builder.ability
  const when: Test[] = [not({ is: 'itself' }), { is: 'within', feet: Number(feet) }]
  const others = (step: Step): Step => ({
    do: 'each',
    target: { aim: 'all', side: 'allies', count: countOf(count), when },
    steps: [step],
  })
  // With nobody to bring it back, it is out of the fight.
  const stranded: Step = { do: 'if', when: [{ is: 'dead', self: true }], steps: [{ do: 'leave' }] }
  const taken = effect(ETHEREAL, {
    benefits: ['ethereal'],
    needsSource: 'alive',
    after: [stranded],
  })
  return cross(builder, ENTER, {}, [
    { name: `${name} (with others)`, steps: [others(taken), ENTER] },
    { name: `${name} (return with others)`, when: [IS_AWAY], steps: [others(RETURN), RETURN] },
  ])
}

const EITHER_WAY =
  '(?:(?:teleports?|(?:can )?(?:magically )?shifts?) (?:from the material plane to the ethereal plane|to the ethereal plane from the material plane)|(?:magically )?enters? the ethereal plane from the material plane),? or vice versa'

const SEEN_BUT_APART =
  "(?:§|it) is visible on the material plane while (?:on|it is in) the border ethereal,? and vice versa, (?:but|yet) it can't affect or be affected by anything on the other plane"

export const ETHEREAL_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [`${EITHER_WAY}\\. ${SEEN_BUT_APART}`, (builder) => cross(builder, ENTER_IN_SIGHT)],
  [
    `${EITHER_WAY}(?:\\. to do so, § must have a … in its possession)?`,
    (builder) => cross(builder),
  ],
  [`and up to <count> willing creatures within <feet> of it ${EITHER_WAY}`, crossWithOthers],
  [
    // Dismissing a spell takes no action.
    `casts the etherealness spell, requiring no spell components and using <score> as the spellcasting ability\\. ${SEEN_BUT_APART}`,
    (builder) =>
      cross(builder, ENTER_IN_SIGHT, { cost: 'free' }) &&
      Object.assign(builder.ability, { magical: true }),
  ],
]
