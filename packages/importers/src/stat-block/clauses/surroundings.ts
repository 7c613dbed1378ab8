import { effect, having, keptUp, not } from '@encounter-lab/content/builders.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Modifiers, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Ground } from '@encounter-lab/rules-5e/schema/map.ts'
import type { AbilityBuilder, Mutable, Steps, Tests } from '../ability-builder.ts'
import { partsOf, type Rule } from '../grammar.ts'
import { WEB_WALKER } from './effects.ts'
import { benefitRule } from './traits.ts'

const LIGHT = 'sheds bright light in a <feet> radius and dim light (?:for|in) an additional <feet>'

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
  return builder.grant({ triggers: [{ on, when, steps }] })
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

const TERRAINS: Readonly<Record<string, Ground[]>> = {
  rocky: ['stone', 'cave'],
  snowy: ['snow'],
  sandy: ['sand'],
  desert: ['sand'],
  swampy: ['swamp'],
  grassy: ['grass'],
}

export const KNOWN_TERRAIN = Object.keys(TERRAINS).join('|')

function hideInTerrain(builder: AbilityBuilder, terrain = ''): boolean {
  const when: Tests = [{ is: 'ground', kinds: [...(TERRAINS[terrain.toLowerCase()] ?? [])] }]
  return builder.grant({ rolls: [{ on: ['check'], skill: 'stealth', edge: 'advantage', when }] })
}

/** Webs know the trait by its name. */
function walkOnWebs({ ability, isPassiveTrait }: AbilityBuilder): boolean {
  const parts: Partial<Ability> = { builtIn: 'Webs neither slow nor restrain it.' }
  return isPassiveTrait && ability.name === WEB_WALKER && !!Object.assign(ability, parts)
}

const longJump = (builder: AbilityBuilder, feet = ''): boolean =>
  builder.grant({ jump: Number(feet) })

const TREE = '(?:second )?large or bigger tree'

/** What a creature makes of the light and the ground, and what it does to them. */
export const SURROUNDINGS_CLAUSES: readonly Rule<AbilityBuilder>[] = [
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
  ['the ground in a <feet> emanation originating from § is difficult terrain', roughenGround],
  [
    `has advantage on (?:dexterity \\(stealth\\)|stealth) checks made to hide in (${KNOWN_TERRAIN}) terrain`,
    hideInTerrain,
  ],
  benefitRule(
    "can move across and climb icy surfaces without needing to make an ability check\\. additionally, difficult terrain composed of ice or snow doesn't cost it extra movement",
    'iceWalk',
  ),
  benefitRule(
    "can burrow through nonmagical, unworked earth and stone(?:\\. while doing so, § doesn't disturb the material it moves through)?",
    'earthGlide',
  ),
  benefitRule(
    'can burrow through solid rock at half its burrow(?:ing)? speed and leaves a \\d{1,2}[ -]foot-diameter tunnel in its wake',
    'tunneler',
  ),
  [
    'ignores movement restrictions caused by web(?:s|bing)(?:, and (?:§|it) knows the location of any other creature in contact with the same web)?',
    walkOnWebs,
  ],
  [
    'long jump is up to <feet> and its high jump is up to \\d{1,4} feet,? with or without a running start',
    longJump,
  ],
  ['with a 10[ -]foot running start, § can long jump up to <feet>', longJump],
  [
    'jump distance is determined using its dexterity rather than its strength',
    (builder) => !!builder.context.dexterity && builder.grant({ jump: builder.context.dexterity }),
  ],
  [
    `(?:if within <feet> of a ${TREE}, § teleports to an unoccupied space within <feet> of a ${TREE} that is within <feet> of the previous tree|once on its turn, § can use <feet> of its movement to step magically into … and emerge from … within <feet> of the first tree, appearing in … within <feet> of the second tree\\. both trees must be large or bigger)`,
    (builder) => builder.noteMissing('It never steps from tree to tree.'),
  ],
]
