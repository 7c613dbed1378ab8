import type { EffectSpec, ZoneSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Rule } from '../grammar/grammar.ts'
import { DURATION, durationOf, OPTIONAL_DURATION } from '../phrases/durations.ts'
import { cloudOf, STAYS_ONE_ROUND } from '../phrases/targets.ts'
import { type AbilityBuilder, type Mutable, merge } from '../prose/ability-builder.ts'

const zoneEffectOf = ({ ability }: AbilityBuilder): Mutable<EffectSpec> | undefined =>
  ability.opening?.flatMap((step) =>
    step.do === 'effect' && step.effect.zone ? step.effect : [],
  )[0]

/** How long the area stays may be told before or after what it does. */
function setLasting(builder: AbilityBuilder, duration = '', orWind = ''): boolean {
  const { area, ability } = builder
  const lasting = { ...durationOf(duration), ...(orWind && { nature: 'gas' }) }
  if (area) return !!Object.assign(area, { lasting })
  const effect = zoneEffectOf(builder)
  if (!effect || !ability.missing?.includes(STAYS_ONE_ROUND)) return false
  Object.assign(effect, { until: undefined }, lasting)
  ability.missing = ability.missing.filter((note) => note !== STAYS_ONE_ROUND)
  return true
}

function zoneOf(words: string): Partial<Mutable<ZoneSpec>> {
  if (/terrain/i.test(words)) return { difficult: true }
  return { obscures: /heav/i.test(words) ? 'fog' : 'haze' }
}

function changeArea(builder: AbilityBuilder, words = '', duration = ''): boolean {
  const { area, ability, container } = builder
  const { aim, shape } = ability.target ?? {}
  if (container !== ability || !durationOf(duration)) return false
  if (area) area.zone = { ...area.zone, ...zoneOf(words) }
  else {
    if (aim !== 'area' || !shape) return false
    if (!ability.opening) ability.opening = [cloudOf(builder, { shape })]
    const effect = zoneEffectOf(builder)
    if (!effect?.zone) return false
    merge(effect.zone, zoneOf(words))
  }
  return !duration || setLasting(builder, duration)
}

const CLOUD = '(?:cloud|gas|fog|smoke|mist|dust|area|sphere)'
const OR_WIND =
  '( or until (?:a (?:strong )?wind [^.]{0,60}disperses it|dispersed by a (?:moderate or )?(?:strong(?:er)? )?wind))?'

/** An area that stays, and is obscured or difficult. */
export const CLOUD_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `(?:its|the|that|this) (?:${CLOUD}'s )?area (?:is|becomes) ((?:heavily|lightly) obscured|difficult terrain)${OPTIONAL_DURATION}`,
    changeArea,
  ],
  [
    `(it|the [a-z]{1,20}(?: [a-z]{1,20}){0,2}?) (?:lasts|remains|persists|lingers) ${DURATION}${OR_WIND}`,
    (builder, noun, duration, orWind) =>
      (!!builder.area || new RegExp(`${CLOUD}$`, 'i').test(noun)) &&
      setLasting(builder, duration, orWind),
  ],
]
