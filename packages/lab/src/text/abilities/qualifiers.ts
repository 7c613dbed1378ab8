import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { capitalized, listText } from '../words.ts'
import { type Context, NOUNS } from './context.ts'
import { phrase, series, withArticle, withoutBlanks } from './sentences.ts'
import {
  causesText,
  either,
  ifClause,
  inflictedText,
  simplified,
  tagsText,
  testClause,
} from './tests.ts'

const MEANS = {
  melee: 'a melee attack',
  ranged: 'a ranged attack',
  opportunity: 'an opportunity attack',

  attack: 'an attack',
  spell: 'a spell',
  magical: 'magic',
} as const

const PLURAL_VERBS: Readonly<Record<string, string>> = {
  is: 'are',
  'isn’t': 'aren’t',
  has: 'have',
  'hasn’t': 'haven’t',
  'doesn’t': 'don’t',
  needs: 'need',
}

interface CreatureOptions {
  readonly isPlural?: boolean
  /** Where it is, which comes right after the noun. */
  readonly place?: string
}

/**
 * Works tests into the nouns that they are about: "fire damage", and not "damage, if the damage is
 * fire". Each test is said once, and `rest` says those that no noun took.
 */
export class Qualifiers {
  private tests: Test[]
  private readonly context: Context

  constructor(tests: readonly Test[] | undefined, context: Context) {
    this.tests = simplified(tests)
    this.context = context
  }

  take<Kind extends Test['is']>(
    kind: Kind,
    { not, self }: Pick<Test, 'not' | 'self'> = {},
  ): (Test & { is: Kind }) | undefined {
    const found = this.tests.find(
      (test) => test.is === kind && test.not === not && test.self === self,
    )
    this.tests = this.tests.filter((test) => test !== found)
    return found as (Test & { is: Kind }) | undefined
  }

  /** What an attack is made with, or what damage comes from. */
  attackKindText(): string | undefined {
    const tagged = this.take('with')
    if (tagged) return tagsText(tagged)
    const named = this.take('by')
    if (named) return causesText(named.names)
    const kind = (Object.keys(MEANS) as (keyof typeof MEANS)[]).find((one) => this.take(one))
    return kind && MEANS[kind]
  }

  damage(): string {
    return phrase(listText(this.take('damage')?.types ?? [], 'or'), 'damage')
  }

  /** What a save is against. */
  danger(): string {
    const inflicted = this.take('inflicts')
    if (inflicted) return inflictedText(inflicted)
    const means = this.attackKindText()
    return means ? `against ${means}` : ''
  }

  /** By how much a roll failed. */
  margin(): string {
    const close = this.take('close')
    return phrase(close && `by ${close.by} or less`, this.take('fumble') && 'on a natural 1')
  }

  /** The target, without an article: "Large or smaller foe within 5 ft that is Prone". */
  creature(noun: string, { isPlural, place }: CreatureOptions = {}): string {
    const context = { ...this.context, target: NOUNS.other }
    const size = this.take('size')
    const type = this.take('type')
    const within = this.take('within')
    const isFoe = noun === 'creature' && this.take('foe')
    const isSeen = this.take('seeing', { self: true })
    const predicates: string[] = []
    this.tests = this.tests.filter((test) => {
      const { subject, predicate } = testClause(test, context)
      if (subject === NOUNS.other) predicates.push(predicate)
      return subject !== NOUNS.other
    })
    const agreeing = predicates.map((predicate) =>
      isPlural ? predicate.replace(/^\S+/, (verb) => PLURAL_VERBS[verb] ?? verb) : predicate,
    )
    const kind = isFoe ? 'foe' : noun
    const types = type && either(type.types)
    const head =
      types && !isPlural && kind.endsWith('creature')
        ? kind.replace('creature', types)
        : phrase(types, kind)
    return phrase(
      size && `${capitalized(size.atMost)} or smaller`,
      isPlural ? `${head.replace(/y$/, 'ie')}s` : head,
      place,
      within && `within ${within.feet} ft`,
      withoutBlanks([isSeen && `${context.owner} can see`, series(agreeing)])
        .map((clause) => `that ${clause}`)
        .join(' and '),
    )
  }

  /** The same with an article, if there is anything to say of it. */
  someCreature(): string | undefined {
    const creature = this.creature('creature')
    return creature === 'creature' ? undefined : withArticle(creature)
  }

  rest(): string {
    return ifClause(this.tests, this.context)
  }
}
