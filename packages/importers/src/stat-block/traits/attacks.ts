import type { AttackStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import { DAMAGE_TYPES, WEAPON_QUALITIES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import { damageTypesOf, type Rule, sizeOf, wordsIn } from '../grammar/grammar.ts'
import { paraphrase } from '../grammar/paraphrase.ts'
import { AS_BONUS, TARGET_NOUN } from '../grammar/wording.ts'
import { readCircumstance } from '../phrases/circumstances.ts'
import type { AbilityBuilder, Mutable, Steps, Tests } from '../prose/ability-builder.ts'
import { eventOf, grantTrigger } from './parts.ts'
import { onHit } from './triggers.ts'

const EXTRA_DAMAGE = `(?:an )?(?:extra|additional) <dice>(?: (${DAMAGE_TYPES.join('|')}))? damage`
const BY_WEAPON: Tests = [{ is: 'with', tags: ['weapon'] }]

function extraDamageSteps(dice: string, type: string): Steps {
  return [{ do: 'extra', dice: diceOf(dice), type: damageTypesOf(type)[0] }]
}

/** Adds to the damage of the hit that the trait has just described. */
function addToHit(builder: AbilityBuilder, dice = '', type = ''): boolean {
  const { container, steps } = builder
  const [afterHit] = container.steps
  if (eventOf(builder) !== 'hits' || afterHit?.do !== 'afterwards' || steps !== afterHit.steps)
    return false
  container.steps.unshift(...extraDamageSteps(dice, type))
  return true
}

/** `or` is a second circumstance, of which only one need hold. */
function dealExtraDamage(
  builder: AbilityBuilder,
  ...[once = '', dice = '', type = '', means = '', phrase = '', or = '']: string[]
): boolean {
  const [tests, others] = [readCircumstance(builder, phrase), readCircumstance(builder, or)]
  const names = builder.resolveNames(means)
  if (
    !tests ||
    tests.length + builder.traitTests.length === 0 ||
    !others ||
    !(names || /^(?:melee|ranged)? ?(?:weapon)?$/i.test(means))
  )
    return false
  const when: Tests = names ? [{ is: 'by', names }] : [...BY_WEAPON]
  if (/melee|ranged/i.test(means) && !names)
    when.push({ is: /melee/i.test(means) ? 'melee' : 'ranged' })
  const [other, ...rest] = others
  // Advantage rules out disadvantage, so what is asked besides can be asked of both.
  if (other && (tests.length > 1 || rest.some(({ is }) => is !== 'disadvantage'))) return false
  when.push(...(other ? [{ is: 'any' as const, tests: [...tests, other] }, ...rest] : tests))
  if (once) builder.ability.uses ??= { count: 1, perTurn: true }
  return onHit(builder, when, extraDamageSteps(dice, type))
}

/** The hit marks its target for the rest of the turn, and the bonus attack requires that mark. */
function pounce(builder: AbilityBuilder, made = '', own = '', times = 1): boolean {
  const { ability, container } = builder
  const attack = builder.attackNamed(made || own)
  const last = container.steps.at(-1)
  const afterHit = last?.do === 'afterwards' ? last.steps : builder.attack?.hit
  if (!attack || !afterHit || (builder.attack && ability.variants)) return false
  const name = `Open to ${ability.name}`
  afterHit.push({
    do: 'effect',
    effect: { name, quiet: true, until: { edge: 'end', of: 'current' } },
  })
  const when: Tests = [
    { is: 'condition', conditions: ['prone'] },
    { is: 'under', names: [name], mine: true },
  ]
  ability.variants = [
    {
      name: `${ability.name}: ${attack.name}`,
      cost: 'bonus',
      target: { aim: 'creature', side: 'foes', range: attack.step.reach, when },
      steps: Array.from({ length: times }, () => attack.step),
    },
  ]
  return true
}

/**
 * An attack on a creature that it is grappling. A hit deals the named attack's damage, and then the
 * clauses that follow apply.
 */
function attackGrappled(builder: AbilityBuilder, name = '', size = ''): boolean {
  const original = builder.attackNamed(name)?.step
  const when: Tests = [
    { is: 'size', atMost: sizeOf(size) },
    { is: 'condition', conditions: ['grappled'], mine: true },
  ]
  if (
    !original ||
    !builder.setTarget({ aim: 'creature', side: 'foes', range: original.reach, when })
  )
    return false
  const step: Mutable<AttackStep> = {
    ...original,
    hit: original.hit.filter((one) => one.do === 'damage'),
  }
  builder.addSteps(step)
  builder.enterTargetSteps(step.hit)
  builder.attack = step
  return true
}

function criticalWhen(builder: AbilityBuilder, when: Tests | undefined): boolean {
  return !!when && grantTrigger(builder, { on: 'hits', when, steps: [{ do: 'critical' }] })
}

/** The words of a sentence that only explains a number in the stat block. */
const ABOUT_NUMBERS = new Set(
  `§ s a an the its his her it he she this that any all each of to on in with by as and or when while is are has
  no not extra additional one two die dice damage deal deals does do add adds plus hit hits attack attacks roll rolls weapon weapons
  melee ranged metal natural unarmed strike strikes wields wielding wearing makes target creature conscious choice type bonus modifier modifiers
  equal ac armor class shield includes added gains granting strength dexterity constitution intelligence wisdom charisma str dex con int wis cha
  ${DAMAGE_TYPES.join(' ')}`.split(/\s+/),
)

function markAsIncluded({ ability, isPassiveTrait, context }: AbilityBuilder, words = ''): boolean {
  const isKnown = (word: string): boolean =>
    ABOUT_NUMBERS.has(word) ||
    /\d/.test(word) ||
    context.names.some((name) => name.toLowerCase().includes(word))
  if (!isPassiveTrait || !(words.toLowerCase().match(/[\w§]+/g) ?? []).every(isKnown)) return false
  ability.builtIn = /\b(?:ac|armor class)\b/i.test(words)
    ? 'Its bonus is counted in its AC.'
    : 'Its extra damage is counted in its attacks.'
  return true
}

const INCLUDED =
  " \\((?:already )?(?:included|factored|reflected)(?: (?:in|into|below|above|the|its|§'s|attacks?|damage|ac|armor class|listed|stat block|statistics|already)){0,6}\\)"
const A_HIT =
  '(?:(?:when|if) it hits(?: an? (?:creature|target))?|to an? (?:creature|target) it hits) with (?:an?|its)(?: ([a-z ]{1,30}?))? attack'
const WEAPON_QUALITY = `(?:${WEAPON_QUALITIES.join('|')})`

export const ATTACK_TRAIT_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  [
    `makes (?:one|an?) (…) attack against an? <size> or smaller ${TARGET_NOUN} it is grappling\\. if the attack hits,(?: (?:that|the) ${TARGET_NOUN} takes the … damage)?`,
    attackGrappled,
  ],
  [
    'in the first round of (?:a )?combat,',
    (builder) => builder.isPassiveTrait && builder.onlyIf([{ is: 'firstRound' }]),
  ],
]

/** Traits that change a creature's attacks. */
export const ATTACK_TRAIT_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `if (?:the target|that target|the creature|target|it) is (?:knocked )?prone,? (?:§|it) can (?:then |immediately )?(?:(use a bonus action to )make|make) (one|two|an?|another|a single) (?:(…) attacks?|attacks? with its (…)|(…))(?: against (?:it|that target|the target))?(?: immediately)?( ${AS_BONUS})?`,
    (builder, before, count, made, own, bare, after) =>
      !!(before || after) && pounce(builder, made || bare, own, /two/i.test(count) ? 2 : 1),
  ],
  [
    `(?=[^.]{0,300}\\((?:already|included|factored|reflected))([^.()]{1,200}(?:\\([\\dd +]{1,12}\\)[^.()]{0,80}){0,2})${INCLUDED}(?:,? (?:§'s|its) choice)?`,
    markAsIncluded,
  ],
  [
    '(while (?:§|it) is wearing no armor and wielding no shield,? )?(?:its |the )?(?:ac|armor class)(?: of §)? includes its <scores> (?:modifier|bonus)s?',
    (builder) => markAsIncluded(builder, 'AC'),
  ],
  [
    `(?:takes|the attack deals|(?:§|it) deals) ${EXTRA_DAMAGE}(?: from the attack| to the target)?`,
    addToHit,
  ],
  ['takes <dice> extra damage(?: from the attack)?', addToHit],
  [
    `(melee |ranged )?(?:weapon )?attacks deal ${EXTRA_DAMAGE}(?: on a hit)?(?: (?:to|against) (?:an?y? )?([^.,(]{1,100}))?(?=\\.|$)`,
    (builder, range, dice, type, who) =>
      dealExtraDamage(builder, '', dice, type, range.trim(), who),
  ],
  [
    `deals ${EXTRA_DAMAGE} (?:to|against) (?:an?y? )?([^.,(]{1,100})(?=\\.|$)`,
    (builder, dice, type, who) => dealExtraDamage(builder, '', dice, type, '', who),
  ],
  [
    `(once per turn,? )?(?:(?:§|it) )?(?:can deal|deals|does) ${EXTRA_DAMAGE} ${A_HIT},? (?:and|if|when|while|that)(?: that creature)? ([^.,]{1,150}?)(?:,? or (?:when|if) ([^.]{1,200}))?(?=\\.|$)`,
    dealExtraDamage,
  ],
  [
    `(?:(?:weapon|melee|natural|unarmed) ){0,2}(?:attacks|weapons|strikes) (?:are|count as)(?: considered| treated as)? (${WEAPON_QUALITY}(?: and ${WEAPON_QUALITY})?)(?: for the purposes? of overcoming (?:damage )?resistances?(?: and immunit(?:y|ies))?(?: to nonmagical attacks(?: and damage)?)?)?`,
    (builder, words) => builder.grant({ weapons: wordsIn(words, WEAPON_QUALITIES) }),
  ],
  [
    // A quality is of all its attacks, so these have to be all.
    `(?<=§'s |^its )([a-z ]{3,40}?) attacks are (${WEAPON_QUALITY})`,
    (builder, list, quality) => {
      const names = builder.resolveNames(list.replace(/ and /gi, ', '))
      const attacks = builder.context.alreadyRead?.filter(
        ({ steps }) => steps?.[0]?.do === 'attack',
      )
      const areAll = !!names && !!attacks?.every(({ name }) => names.includes(name))
      return areAll && builder.grant({ weapons: wordsIn(quality, WEAPON_QUALITIES) })
    },
  ],
  [
    'any hit (?:§|it) scores against an? ([^.,]{1,80}?) is a critical hit',
    (builder, who) => criticalWhen(builder, readCircumstance(builder, who)),
  ],
  [
    '(melee )?(?:weapon )?attacks score a critical hit on a(?: roll of)? (1[5-9])(?: or |-)20',
    (builder, melee, face) =>
      criticalWhen(builder, [
        ...(melee ? [{ is: 'melee' as const }] : []),
        { is: 'face', atLeast: Number(face) },
      ]),
  ],
  [
    paraphrase(
      '(?:all )?<damageTypes> damage (?:dealt by §|(?:§|it) deals) ignores~ resistances?(?: to [a-z]{4,11} damage)?(?:,? but not~ immunity)?',
      DAMAGE_TYPES.join(' '),
    ),
    (builder, types) =>
      builder.grant({ rolls: [{ on: ['damage'], ignoresResistance: damageTypesOf(types) }] }),
  ],
]
