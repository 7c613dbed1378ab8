import { CROSSES_FREELY } from '@encounter-lab/rules-5e/schema/map.ts'
import { WEB_WALKER } from '../clauses/effects.ts'
import type { Rule } from '../grammar/grammar.ts'
import { paraphrase } from '../grammar/paraphrase.ts'
import { groundsIn, TERRAIN } from '../phrases/circumstances.ts'
import type { AbilityBuilder } from '../prose/ability-builder.ts'
import { benefitRule, impliedByBenefit } from './parts.ts'

function ignoreTerrain(builder: AbilityBuilder, ...groups: string[]): boolean {
  const words = groups.join(' ')
  if (!words.trim()) return builder.grant({ benefits: ['ignoresDifficultTerrain'] })
  const known = builder.ability.grants?.benefits ?? []
  const benefits = [...new Set(groundsIn(words).map((ground) => CROSSES_FREELY[ground]))]
  if (
    benefits.length === 0 ||
    !builder.grant({ benefits: benefits.filter((one) => !known.includes(one)) })
  )
    return false
  if (benefits.includes('plantWalk') && !/nonmagical|natural/i.test(words))
    builder.noteMissing('Plants that a spell raises still slow it.')
  return true
}

/** Webs know the trait by its name. */
function walkOnWebs({ ability, isPassiveTrait }: AbilityBuilder): boolean {
  const builtIn = 'Webs neither slow nor restrain it.'
  return isPassiveTrait && ability.name === WEB_WALKER && !!Object.assign(ability, { builtIn })
}

function moveFreely(builder: AbilityBuilder): boolean {
  if (!builder.grant({ benefits: ['unhindered'] })) return false
  builder.noteMissing('Magic can’t paralyse it either.')
  return true
}

function slipFree(builder: AbilityBuilder, feet = ''): boolean {
  const { ability } = builder
  if (!builder.isPassiveTrait) return false
  ability.variants = [
    {
      name: `${ability.name} (escape)`,
      cost: 'free',
      when: [{ is: 'condition', conditions: ['grappled', 'restrained'], self: true }],
      // It has no movement to spend until it is free.
      steps: [{ do: 'slipFree' }, { do: 'loseMovement', feet: Number(feet) }],
    },
  ]
  return true
}

const longJump = (builder: AbilityBuilder, feet = ''): boolean =>
  builder.grant({ jump: Number(feet) })

const MATERIAL = `((?:nonmagical |natural )?${TERRAIN})`
const DIFFICULT_TERRAIN = `difficult terrain(?: (?:(?:composed|made)(?: up)? of|caused by|created by|of|from) ${MATERIAL})?`
const PROVOKES_NONE = "(?:doesn't provoke|never provokes|provokes no) (?:an )?opportunity attacks?"
const OUT_OF_REACH = "out of an? (?:enemy|creature|opponent)'?s reach"
const RUNNING_START = 'with or without a running start'
const SOFT_GROUND = '(?:sand|earth|soil|mud|snow|dirt)'
const TREE = '(?:second )?large or bigger tree'

/** How a creature gets through spaces, terrain and earth. */
export const MOVEMENT_TRAIT_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  benefitRule(
    paraphrase(
      'can (?:occupy|enter|share)~ space(?: and stop there)?,? and vice[ -]versa',
      'another hostile creature',
    ),
    'entersSpaces',
    'admitsOthers',
  ),
  benefitRule(
    paraphrase('can enter~ space and stop there', 'another hostile creature enemy'),
    'entersSpaces',
  ),
  benefitRule(
    paraphrase(
      'can (?:move|pass|squeeze) through~ as (?:narrow|small) as (?:(?:\\d|one)[ -]inch(?:es)?|(?:1|one)[ -]f(?:oo|ee)t)(?: wide)?(?: without (?:squeezing|expending extra movement to do so))?',
      'spaces? openings? gaps?',
    ),
    'amorphous',
  ),
  benefitRule(
    'can move through any opening large enough for (?:an?|one) (?:tiny creature|(?!small|medium|large|huge)…)',
    'amorphous',
  ),
  benefitRule(
    paraphrase(
      'can (?:move|pass) through~ creatures and (?:solid )?objects as~ difficult terrain',
      'if though they were',
    ),
    'incorporeal',
  ),
  // No move can end inside a wall.
  impliedByBenefit(
    paraphrase('takes <damage> if it ends its turn (?:inside|in)~ object', 'solid'),
    'incorporeal',
  ),
  benefitRule(
    paraphrase(
      'can move through the space of~ (?:larger than|larger than its)(?: itself| it| its)?',
      'creature size',
    ),
    'nimble',
  ),
  benefitRule(
    "needn't spend extra movement to move a creature it is grappling|can move at (?:its )?full speed (?:while|when) (?:grappling|dragging a grappled|carrying a grappled)(?: a)? creature",
    'dragsFreely',
  ),
  benefitRule(`${PROVOKES_NONE} when it flies(?: or swims)? ${OUT_OF_REACH}`, 'flyby'),
  benefitRule(`${PROVOKES_NONE}(?: when it moves(?: ${OUT_OF_REACH})?)?`, 'disengaged'),
  [
    `ignores difficult terrain,? and magical effects can't reduce its speed or cause it to be restrained`,
    moveFreely,
  ],
  [
    paraphrase(
      'can spend <feet> of movement to escape~ nonmagical restraints or being grappled',
      'from',
    ),
    slipFree,
  ],
  [
    `(?:moving through )?${DIFFICULT_TERRAIN} doesn't (?:cost (?:§|it) (?:any )?(?:extra|additional) move(?:ment)?|slow (?:§|it)(?: down)?)`,
    ignoreTerrain,
  ],
  [
    `(?:ignores|is unaffected by|isn't (?:slowed|hindered|affected) by) ${DIFFICULT_TERRAIN}`,
    ignoreTerrain,
  ],
  [
    `(?:(?:speed|movement) is(?: unimpeded|n'?t (?:impeded|hindered)) by|suffers? no movement penalt(?:y|ies) (?:in|on|from)) ${MATERIAL} (?:terrain|ground)`,
    ignoreTerrain,
  ],
  // No ice asks for a check, and a map's plants have no thorns.
  [
    paraphrase(
      `can (?:move across|climb)~ (?:icy|ice)~ without~ ability check`,
      'and or climb snowy? surfaces needing make',
    ),
    (builder) => builder.isPassiveTrait,
  ],
  impliedByBenefit(
    paraphrase(
      'can pass through nonmagical plants without being slowed~ (?:hazard|similar)',
      'by them and nor without taking damage from if they have thorns spines or similar',
    ),
    'plantWalk',
  ),
  benefitRule(
    paraphrase(
      'can (?:burrow|glide) through nonmagical~ earth(?: and |, | or |/)stone(?: without disturbing~ material it moves through)?',
      'unworked',
    ),
    'earthGlide',
  ),
  [
    `can burrow through (?:nonmagical,? )?(?:loose )?${SOFT_GROUND}(?:,? (?:and |or )?${SOFT_GROUND}){0,4}`,
    ({ ability, isPassiveTrait }) =>
      isPassiveTrait &&
      Object.assign(ability, { builtIn: 'It burrows through any ground but rock.' }),
  ],
  [
    paraphrase(
      "(?:while doing so~ doesn't disturb|without disturbing)~ material~ (?:moves|moving)(?: through)?",
      'through which',
    ),
    (builder) => builder.isPassiveTrait,
  ],
  benefitRule(
    paraphrase(
      'can burrow through solid rock at half its burrow(?:ing)? speed~ tunnel in its wake',
      'and leaves leaving \\d{1,2}[\\s-](?:foot|feet)(?:-diameter|-wide|-high)? diameter wide high',
    ),
    'tunneler',
  ),
  [
    'ignores (?:all )?movement restrictions (?:caused|imposed) by web(?:s|bing)(?:, and (?:§|it) knows the location of any other creature in contact with the same web)?',
    walkOnWebs,
  ],
  [
    `long jump is up to <feet>,? and its high jump is up to \\d{1,4}(?: feet|'),? ${RUNNING_START}`,
    longJump,
  ],
  [
    `(?:as part of its movement,? (?:and without a running start, )?(?:§|it) )?can (?:jump|leap) up to <feet> horizontally (?:and|or) \\d{1,4} feet vertically(?:,? (?:${RUNNING_START}|without a running start))?`,
    longJump,
  ],
  ['with a 10[ -]f(?:oo|ee)t running start,? § can long jump up to <feet>', longJump],
  [
    'jump distance is determined using its dexterity rather than its strength',
    (builder) => !!builder.context.dexterity && builder.grant({ jump: builder.context.dexterity }),
  ],
  [
    `(?:if within <feet> of a ${TREE}, § teleports to an unoccupied space within <feet> of a ${TREE} that is within <feet> of the previous tree|once on its turn, § can use <feet> of its movement to step magically into … and emerge from … within <feet> of the first tree, appearing in … within <feet> of the second tree\\. both trees must be large or (?:bigger|larger))`,
    (builder) => builder.noteMissing('It never steps from tree to tree.'),
  ],
]
