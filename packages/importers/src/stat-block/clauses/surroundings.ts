import { effect, having, keptUp, not } from '@encounter-lab/content/builders.ts'
import type { Modifiers, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import { COMMON_EFFECTS } from '@encounter-lab/rules-5e/schema/standard.ts'
import { partsOf, type Rule } from '../grammar/grammar.ts'
import { paraphrase } from '../grammar/paraphrase.ts'
import { readCircumstance } from '../phrases/circumstances.ts'
import type { AbilityBuilder, Mutable, Steps, Tests } from '../prose/ability-builder.ts'
import { benefitRule, grantTrigger } from '../traits/parts.ts'

const LIGHT =
  '(?:sheds|emits|radiates|gives off) bright light (?:in|out to) a <feet>[ -]radius,? and dim light (?:for|in|to) an (?:additional|extra) <feet>'

function lightOf(bright = '', dim = ''): Pick<Modifiers, 'glow' | 'glowBright'> {
  return { glow: Number(bright) + Number(dim), glowBright: Number(bright) }
}

function toggleLight(builder: AbilityBuilder, bright = '', dim = ''): boolean {
  const name = 'Ablaze'
  return builder.define({
    when: [not(having(name))],
    steps: [effect(name, lightOf(bright, dim))],
    variants: [{ name: 'Extinguish', when: [having(name)], steps: [{ do: 'lift', name }] }],
  })
}

function burnInSunlight(builder: AbilityBuilder, damage = '', edge = ''): boolean {
  const on = /start/i.test(edge) ? 'turnStart' : 'turnEnd'
  const when: Tests = [{ is: 'light', levels: ['sunlit'], self: true }]
  const steps: Steps = [{ do: 'damage', parts: partsOf(damage) }]
  return grantTrigger(builder, { on, when, steps })
}

function spreadDarkness(builder: AbilityBuilder, feet = ''): boolean {
  const { name } = builder.ability
  const shape = { form: 'emanation', size: Number(feet) } as const
  return builder.define({
    magical: true,
    target: { aim: 'area', shape },
    opening: [effect(name, { concentration: true, zone: { shape, obscures: 'darkness' } })],
  })
}

function roughenGround(builder: AbilityBuilder, feet = ''): boolean {
  const zone = {
    shape: { form: 'emanation' as const, size: Number(feet) },
    difficult: true as const,
  }
  return builder.grant({ triggers: keptUp(builder.ability.name, { zone }) as Mutable<Trigger>[] })
}

/** Nothing hides from one that knows where it is. */
function pinpoint(builder: AbilityBuilder, who = '', feet = ''): boolean {
  const tests = readCircumstance(builder, who)
  if (!tests) return false
  const { hidden, lyingInWait } = COMMON_EFFECTS
  const names = [...new Set([hidden.name, lyingInWait.name])]
  const when: Tests = [{ is: 'under', names }, { is: 'within', feet: Number(feet) }, ...tests]
  const steps: Steps = names.map((name) => ({ do: 'lift', name }))
  return grantTrigger(builder, {
    on: 'anyTurnEnd',
    target: { aim: 'all', side: 'foes', when },
    steps,
  })
}

/** What a creature senses, and what it does to the light and the ground. */
export const SURROUNDINGS_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    '(?:sheds|emits|radiates|gives off) dim light (?:in|out to) a <feet>[ -]radius',
    (builder, dim) => builder.grant(lightOf('0', dim)),
  ],
  [LIGHT, (builder, bright, dim) => builder.grant(lightOf(bright, dim))],
  [
    `(?:sets|can set) itself ablaze or extinguish(?:es)? its flames\\. while ablaze, § ${LIGHT}`,
    toggleLight,
  ],
  ['takes <damage> (?:if|when) it (starts|ends) its turn in (?:direct )?sunlight', burnInSunlight],
  [
    "magical darkness fills a <feet> emanation originating from §\\. this effect lasts while § maintains concentration on it, up to 10 minutes\\. darkvision can't penetrate this area, and no light can illuminate it",
    spreadDarkness,
  ],
  [
    'the ground (?:in a <feet> emanation originating from|within <feet> of) (?:§|it) is difficult terrain',
    (builder, size, feet) => roughenGround(builder, size || feet),
  ],
  [
    '(?:can )?(?:pinpoints?|senses?|detects?)(?:,? by scent,?)? the (?:exact )?(?:location|presence) of (?:any |all |each )?([^.]{1,150}?) within <feet>(?: of (?:itself|it))?(?:,? and (?:it )?can sense the general direction of (?:such creatures|them) within \\d miles?(?: of it)?)?',
    pinpoint,
  ],
  benefitRule(
    paraphrase(
      "magic(?:al)? darkness doesn't (?:impede|hinder|hamper)~ (?:darkvision|vision|sight)|darkvision (?:penetrates|functions in|works in) magical darkness|can see~ magical darkness",
      'normally perfectly through both normal mundane nonmagical and even',
    ),
    'piercesDarkness',
  ),
  benefitRule(
    paraphrase(
      '(?:can see|sees)~ through~ (?:fog|mist|smoke)~',
      'normally clearly areas obscured obscurement light heavy lightly heavily caused by fire smoke fog mist clouds? steam rain snow high wind and or without penalty',
    ),
    'piercesFog',
  ),
  benefitRule('can see invisible creatures(?: and objects)?', 'seesInvisible'),
  benefitRule("can't use (?:its )?blindsight while (?:it is )?deafened(?! and)", 'echolocates'),
]
