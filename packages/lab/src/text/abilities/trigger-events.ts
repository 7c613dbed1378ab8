import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { type Context, NOUNS } from './context.ts'
import { Qualifiers } from './qualifiers.ts'
import { type Clause, clausesText, phrase, withArticle, withoutBlanks } from './sentences.ts'

/** Something that happens, or a time such as "at the start of its turn". */
export interface Occasion {
  readonly event?: Clause
  readonly time?: string
  /** "if …", for the conditions that the event's phrase leaves out. */
  readonly ifClause: string
}

interface Options {
  /** On an effect, tests are about the bearer, and not about the other creature. */
  readonly isOnEffect?: boolean
  /** It comes only once. */
  readonly isNext?: boolean
}

/** The name for the other creature of an event. Some have none but their subject. */
// biome-ignore format: the events by kind
export function otherOf(triggerEvent: TriggerEvent, subject: string): string {
  switch (triggerEvent) {
    case 'targeted': case 'hit': case 'struck': case 'allyHit': case 'slain':
    case 'threatened': case 'allyThreatened': case 'allyDamaged': case 'exposed': case 'damaged': case 'dropping':
    case 'dropped': case 'killed': case 'allyTargeted': case 'missed':
      return NOUNS.attacker
    case 'attacking': case 'forcesSave': case 'attacks': case 'hits': case 'misses': case 'wounds':
      return NOUNS.target
    case 'otherTurnStart': case 'otherTurnEnd': case 'otherMoved': case 'foeCasts': case 'foeDrops': case 'foeEntersReach': case 'foePassesSave':
    case 'failsSave': case 'allyMisses': case 'allyFailsCheck': case 'foePassesCheck': case 'allyFailsSave': case 'entersSpace':
      return NOUNS.other
    case 'fightStart': case 'moved': case 'turnStart': case 'turnEnd': case 'sourceTurnStart':
    case 'sourceTurnEnd': case 'anyTurnEnd': case 'casts': case 'failsCheck': case 'healed': case 'recovers':
    case 'death': case 'targetedBySpell': case 'hasCast': case 'hasUsed': case 'nearsHazard': case 'newStatBlock':
      return subject
  }
}

function wording(
  triggerEvent: TriggerEvent,
  qualifiers: Qualifiers,
  { subject, owner }: Context,
  { isOnEffect, isNext }: Options,
): string | readonly [subject: string, predicate: string] {
  const turn = (edge: string, whose: string): string =>
    `at the ${edge} of ${isNext ? `${whose}’s next turn` : `each of ${whose}’s turns`}`
  const creature = (noun: string): string => (isOnEffect ? noun : qualifiers.creature(noun))
  const another = (): string => {
    const words = creature('creature')
    return /\bfoe\b/.test(words) ? withArticle(words) : `another ${words}`
  }
  const own = (): string | undefined => qualifiers.take('byOwner') && owner
  const attack = (fallback = 'an attack'): string => {
    const from = own()
    return phrase(qualifiers.attackKindText() ?? fallback, from && `from ${from}`)
  }
  const hit = (): string => {
    const close = qualifiers.take('close')
    return phrase(`is hit by ${attack()}`, close && `that +${close.by} AC would turn into a miss`)
  }
  const damage = (): string => {
    const kind = qualifiers.damage()
    const source =
      own() ??
      (qualifiers.take('byOwner', { not: true }) && `anyone but ${owner}`) ??
      qualifiers.attackKindText() ??
      (!isOnEffect && qualifiers.someCreature())
    return phrase(kind, source && `from ${source}`)
  }
  const failure = (): string =>
    phrase('fails a saving throw', qualifiers.danger(), qualifiers.margin())
  const using = (): string => {
    const means = qualifiers.attackKindText()
    return means ? `with ${means}` : ''
  }
  // biome-ignore format: one line for each word of the vocabulary
  switch (triggerEvent) {
    case 'fightStart': return 'at the start of the fight'
    case 'newStatBlock': return 'on a change of stat block'
    case 'turnStart': return turn('start', subject)
    case 'turnEnd': return turn('end', subject)
    case 'sourceTurnStart': return turn('start', owner)
    case 'sourceTurnEnd': return turn('end', owner)
    case 'anyTurnEnd': return 'at the end of any turn'
    case 'otherTurnStart': return [another(), 'starts its turn']
    case 'otherTurnEnd': return [another(), 'ends its turn']
    case 'moved': return [subject, 'ends a move']
    case 'otherMoved': return [another(), 'ends a move']
    case 'targeted': return [subject, `is targeted by ${attack('an attack or a harmful spell')}`]
    case 'hit': return [subject, hit()]
    case 'allyTargeted': return [`${subject} or an ally`, `is targeted by ${attack()}`]
    case 'missed': return [subject, `has been missed by ${attack()}`]
    case 'foeEntersReach': return [withArticle(creature('foe')), `enters ${subject}’s reach`]
    case 'foePassesSave': return [withArticle(creature('foe')), phrase('passes a saving throw', qualifiers.danger(), qualifiers.margin())]
    case 'struck': return [subject, `has been hit by ${attack()}`]
    case 'allyHit': return [`${subject} or an ally`, hit()]
    case 'attacking': return [subject, phrase('is about to attack', using())]
    case 'forcesSave': return [subject, `forces ${withArticle(creature('creature'))} to make a saving throw`]
    case 'allyMisses': return [withArticle(creature('friendly creature')), phrase('misses with an attack', qualifiers.margin())]
    case 'allyFailsCheck': return [withArticle(creature('friendly creature')), phrase('fails an ability check', qualifiers.margin())]
    case 'foePassesCheck': return [withArticle(creature('foe')), phrase('passes an ability check', qualifiers.margin())]
    case 'attacks': return [subject, phrase('makes an attack roll', using())]
    case 'hits': return [subject, qualifiers.take('critical') ? phrase('scores a critical hit', using()) : `hits with ${attack()}`]
    case 'misses': return [subject, phrase(`misses with ${attack()}`, qualifiers.margin())]
    case 'casts': return [subject, 'casts a spell']
    case 'foeCasts': return [withArticle(creature('foe')), 'casts a spell']
    case 'targetedBySpell': return [subject, 'is targeted by another spell']
    case 'hasUsed': return [subject, 'has used an ability']
    case 'hasCast': return [subject, 'has cast a spell']
    case 'nearsHazard': return [subject, 'is about to move into damaging terrain']
    case 'foeDrops': return [withArticle(creature('foe')), 'drops to 0 HP']
    case 'threatened': return [subject, `would take ${damage()}`]
    case 'allyDamaged': return [`${subject} or an ally`, `takes ${damage()}`]
    case 'allyThreatened': return [`${subject} or an ally`, `would take ${damage()}`]
    case 'exposed': return [subject, `is subjected to ${damage()}`]
    case 'damaged': return [subject, `takes ${damage()}`]
    case 'wounds': return [subject, phrase(`deals ${qualifiers.damage()}`, using())]
    case 'recovers': return [subject, 'can act again']
    case 'healed': return [subject, 'regains HP']
    case 'dropping': return [subject, 'is reduced to 0 HP']
    case 'dropped': return [subject, 'drops to 0 HP']
    case 'killed': return [subject, `dies of ${damage()}`]
    case 'slain': return [subject, 'would be killed outright without damage']
    case 'death': return [subject, 'dies']
    case 'failsCheck': return [subject, phrase('fails an ability check', qualifiers.margin())]
    case 'failsSave': return [subject, failure()]
    case 'allyFailsSave': return [withArticle(creature('friendly creature')), failure()]
    case 'entersSpace': return [subject, 'enters a creature’s space for the first time in a turn']
  }
}

export function occasionOf(
  triggerEvent: TriggerEvent,
  when: readonly Test[] | undefined,
  context: Context,
  options: Options = {},
): Occasion {
  const qualifiers = new Qualifiers(when, context)
  const words = wording(triggerEvent, qualifiers, context, options)
  return {
    ...(typeof words === 'string'
      ? { time: words }
      : { event: { subject: words[0], predicate: words[1] } }),
    ifClause: qualifiers.rest(),
  }
}

/** "when … or …", for occasions that share their ifClause. */
export function occasionsText(occasions: readonly Occasion[], conjunction = 'when'): string {
  const events = withoutBlanks(occasions.map(({ event }) => event))
  return withoutBlanks([
    ...occasions.map(({ time }) => time),
    events.length > 0 && `${conjunction} ${clausesText(events, 'or')}`,
  ]).join(' and ')
}
