import type { Usage } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { DamagePart, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import { stepsOf } from '@encounter-lab/rules-5e/schema/walk.ts'
import { ELEMENTS, effect, having, MINUTE, provided, rewrite } from '../../craft.ts'
import type { Spell } from '../../spells/book.ts'
import { usagesOfSpell } from '../../spells/book.ts'
import type { Benefit, Feature, Hero } from '../hero.ts'
import { advantageOn, spend } from '../hero.ts'
import { labelled } from '../spellcasting.ts'

export const POINTS = 'Sorcery Points'

type Shaping = (usage: Usage, spell: Spell, hero: Hero) => Partial<Usage> | false | undefined

/** A slot stays the last of what a spell spends. */
function metamagic(label: string, points: number, shape: Shaping): Feature {
  const benefit: Benefit = (hero) => {
    hero.spellOptions.push((usage, spell) => {
      const changes = shape(usage, spell, hero)
      const spends = [...spend(POINTS, points), ...(usage.spends ?? [])]
      return changes
        ? { ...usage, ...changes, name: labelled(usage.name, label), spends }
        : undefined
    })
    return { builtIn: `Can spend ${points} of its ${POINTS} to make a spell ${label}.` }
  }
  return [2, `${label} Spell`, benefit]
}

const forcesSave = ({ steps }: Usage): boolean => steps?.[0]?.do === 'save'

const MUTABLE: readonly DamageType[] = [...ELEMENTS, 'poison']

function changeDamage(
  { steps }: Usage,
  change: (part: DamagePart) => DamagePart,
): Partial<Usage> | false {
  const changed = rewrite(steps, (step) =>
    step.do === 'damage' ? { ...step, parts: step.parts.map(change) } : step,
  )
  return JSON.stringify(changed) !== JSON.stringify(steps) && { steps: changed }
}

export const METAMAGIC: readonly Feature[] = [
  // It leaves no room for another levelled spell in the turn, just as a slot does.
  metamagic(
    'Quickened',
    2,
    ({ cost, spell }) =>
      cost === 'action' && spell && { cost: 'bonus', spell: { ...spell, quickened: true } },
  ),
  metamagic('Careful', 1, (usage, _, { caster }) => {
    const { target } = usage
    return (
      target?.aim === 'area' &&
      !target.side &&
      forcesSave(usage) && { target: { ...target, spares: Math.max(1, caster.modifier) } }
    )
  }),
  metamagic('Heightened', 2, (usage) => {
    const isSingle = usage.target?.aim === 'creature' && (usage.target.count ?? 1) === 1
    const steps = rewrite(usage.steps, (step) =>
      step.do === 'save' ? { ...step, disadvantageWhen: [] } : step,
    )
    return isSingle && forcesSave(usage) && { steps }
  }),
  [
    2,
    'Seeking Spell',
    () => ({
      cost: 'free',
      on: 'misses',
      when: [{ is: 'spell' }],
      spends: spend(POINTS),
      steps: [{ do: 'reroll' }],
    }),
  ],
  metamagic('Twinned', 1, ({ target, spell: cast }, spell, { caster }) => {
    const higher = usagesOfSpell(spell, (cast?.level ?? 0) + 1, caster)[0]?.target
    const gainsTarget =
      target?.count && !target.repeats && !target.onward && (higher?.count ?? 0) > target.count
    return !!gainsTarget && { target: { ...target, count: higher?.count } }
  }),
  metamagic(
    'Distant',
    1,
    ({ target }) =>
      !!target?.range && {
        target: { ...target, range: target.range === 5 ? 30 : 2 * target.range },
      },
  ),
  metamagic(
    'Subtle',
    1,
    ({ spell }) => spell && { verbal: undefined, spell: { ...spell, subtle: true } },
  ),
  metamagic('Empowered', 1, (usage, _, { caster }) =>
    changeDamage(usage, (part) => ({ ...part, rerolls: Math.max(1, caster.modifier) })),
  ),
  metamagic('Extended', 1, (usage) => {
    const concentrates = stepsOf(usage).some(
      (step) => step.do === 'effect' && step.effect.concentration,
    )
    const doubled = (step: Step): Step =>
      step.do === 'effect' && step.effect.until?.turns === MINUTE.turns
        ? { ...step, effect: { ...step.effect, until: { ...MINUTE, turns: 20 } } }
        : step
    const steady = effect('Extended', {
      concentration: true,
      quiet: true,
      rolls: [advantageOn('concentration')],
    })
    return (
      concentrates && {
        ...rewrite(usage, doubled),
        closing: [provided([having('Concentration')], [steady])],
      }
    )
  }),
  [
    2,
    'Transmuted Spell',
    (hero) => {
      for (const type of MUTABLE) {
        const [, , benefit] = metamagic(`Transmuted to ${type}`, 1, (usage) =>
          changeDamage(usage, (part) => (MUTABLE.includes(part.type) ? { ...part, type } : part)),
        )
        benefit(hero)
      }
      return {
        builtIn: `Its spells can change between ${MUTABLE.join(', ')} damage, for 1 of its ${POINTS}.`,
      }
    },
  ],
]
