import { spellNamed, usagesOfSpell } from '@encounter-lab/content/spells/book.ts'
import type { EffectSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Rule } from '../grammar/grammar.ts'
import { BE } from '../grammar/wording.ts'
import { durationOf, OPTIONAL_DURATION } from '../phrases/durations.ts'
import type { AbilityBuilder, Mutable } from '../prose/ability-builder.ts'

/** What a failed save against the spell leaves, if that is one effect and nothing more. */
function effectOfSpell(name: string, dc: number): Mutable<EffectSpec> | undefined {
  const spell = spellNamed(name)
  const caster = { dc, bonus: 0, modifier: 0, level: 1 }
  const [first] = (spell && usagesOfSpell(spell, spell.level, caster)[0]?.steps) ?? []
  const [step, ...more] = first?.do === 'save' ? first.fail : []
  if (step?.do !== 'effect' || more.length > 0) return undefined
  const { concentration: _, name: __, ...effect } = step.effect
  return structuredClone(effect) as Mutable<EffectSpec>
}

function addSpellEffect(builder: AbilityBuilder, name: string, duration = ''): boolean {
  if (!durationOf(duration)) return false
  const dc = builder.save?.step.dc
  const effect = dc === undefined ? undefined : effectOfSpell(name, dc)
  // The ability's own duration stands in for the spell's, and for the saves that would end it.
  if (effect && duration) {
    effect.until = undefined
    effect.triggers = effect.triggers?.filter(({ on }) => on !== 'turnEnd')
  }
  return !!effect && builder.addEffect({ ...effect, ...durationOf(duration) })
}

const AS = '(?:as (?:if |though )?(?:affected |targeted )?(?:by|under|per|with)|as|like|by|of)'
const SPELL = "(?:the |an? )?([a-z']{3,15}(?: [a-z']{3,15})??) spell"

/** Outcomes that borrow a spell's, as in "is affected as if by the slow spell". */
export const SPELL_EFFECT_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `(?:${BE} (?:affected|slowed|confused)|suffers? the effects?|(?:acts?|behaves?)),? \\(?${AS} ${SPELL}\\)?,?${OPTIONAL_DURATION}`,
    addSpellEffect,
  ],
  [
    `${BE} (slowed|confused) \\(as (?:per )?the spell\\)${OPTIONAL_DURATION}`,
    (builder, word, duration) =>
      addSpellEffect(builder, /slow/i.test(word) ? 'Slow' : 'Confusion', duration),
  ],
]
