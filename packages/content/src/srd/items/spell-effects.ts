import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { stepsOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import { spellNamed, usagesOfSpell } from '../../spells/book.ts'

const NOBODY = { dc: 0, bonus: 0, modifier: 0, level: 1 }

/** The effect of this name that a spell leaves, for an item that gives it without a casting or concentration. */
export function effectOfSpell(
  spellName: string,
  name = spellName,
  changes: Partial<EffectSpec> = {},
): Step {
  const spell = spellNamed(spellName)
  const step = (spell ? usagesOfSpell(spell, spell.level, NOBODY) : [])
    .flatMap(stepsOf)
    .find((one) => one.do === 'effect' && one.effect.name === name)
  if (step?.do !== 'effect') throw new Error(`${spellName} leaves no effect named "${name}".`)
  return { do: 'effect', effect: { ...step.effect, concentration: undefined, ...changes } }
}
