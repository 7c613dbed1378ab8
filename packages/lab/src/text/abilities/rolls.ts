import type { RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Roll } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { SCORE_NAMES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { capitalized, diceText, listText } from '../words.ts'
import { type Context, NOUNS } from './context.ts'
import { Qualifiers } from './qualifiers.ts'
import { type Clause, groupedBy, phrase, series, withoutBlanks } from './sentences.ts'

type OwnRoll = Exclude<Roll, 'attacked'>

const ROLL_TEXT: Readonly<Record<OwnRoll, string>> = {
  attack: 'attack rolls',
  save: 'saving throws',
  concentration: 'saving throws to maintain concentration',
  deathSave: 'death saving throws',
  initiative: 'initiative rolls',
  dc: 'its spell save DC',
  check: 'ability checks',
  damage: 'damage rolls',
}

/** One modifier on one kind of roll. */
interface ModifierOnRoll {
  readonly roll: Roll
  readonly modifier: RollModifier
}

const IGNORED_TEXT = {
  cover: 'half or three-quarters cover',
  halfCover: 'half cover',
  longRange: 'long range',
  nearFoes: 'a foe within 5 ft',
}

function changeText({
  edge,
  bonus,
  penalty,
  thirdDie,
  ignores,
  ignoresResistance,
  leastTotal,
}: RollModifier): string {
  return listText(
    withoutBlanks([
      edge === 'forgo' || edge === 'noAdvantage' ? 'no advantage' : edge,
      bonus && `a +${diceText(bonus)} bonus`,
      penalty && `a −${diceText(penalty)} penalty`,
      thirdDie && 'a third d20 with its advantage',
      ignores &&
        `no penalty at range for ${listText(
          ignores.map((one) => IGNORED_TEXT[one]),
          'or',
        )}`,
      ignoresResistance && `no loss from resistance to ${listText(ignoresResistance, 'or')}`,
      leastTotal && `a total of at least ${leastTotal}`,
    ]),
  )
}

/** "Strength and Dexterity saving throws", or "Strength checks and saving throws". */
function rollsText(entries: readonly ModifierOnRoll[], once: boolean): string {
  const kinds = groupedBy(entries, ({ roll }) => roll).map((group) => {
    const names = group.map(({ modifier: { score, skill } }) =>
      skill ? capitalized(skill) : score && SCORE_NAMES[score],
    )
    const prefix = names.includes(undefined) ? '' : listText(withoutBlanks(names))
    const noun = ROLL_TEXT[group[0].roll as OwnRoll].replace(/^ability /, prefix ? '' : '$&')
    return { prefix, noun: once ? noun.replace(/(roll|throw|check)s/, '$1') : noun }
  })
  const last = once ? 'or' : 'and'
  const texts = groupedBy(kinds, ({ prefix }) => prefix).map((group) =>
    phrase(
      group[0].prefix,
      listText(
        group.map(({ noun }) => noun),
        last,
      ),
    ),
  )
  return phrase(once && 'its next', series(texts, last))
}

function clauseOf(
  entries: readonly [ModifierOnRoll, ...ModifierOnRoll[]],
  context: Context,
): Clause {
  const [{ roll, modifier }] = entries
  const { when, once, aura, auraWeapon, bonus, penalty } = modifier
  const { owner: source, target: bearer } = context
  const isAttacked = roll === 'attacked'
  const isSave = entries.every((entry) => entry.roll === 'save')
  const opponent = isAttacked ? NOUNS.attacker : isSave ? 'its source' : 'its target'
  const qualifiers = new Qualifiers(when, { ...context, owner: bearer, target: opponent })
  const party = modifier.with && { source, others: `anyone but ${source}` }[modifier.with]
  const other = party ?? qualifiers.someCreature()
  const means = !isSave && qualifiers.attackKindText()
  const danger = isSave && qualifiers.danger()
  const kind = means && /^an? (.+ attack)$/.exec(means)?.[1]
  const isOnlyAttacks =
    kind && !once && !modifier.score && entries.every((one) => one.roll === 'attack')
  const circumstances = phrase(
    danger,
    kind ? !isAttacked && !isOnlyAttacks && `for ${kind}s` : means && `made with ${means}`,
    other && `${isAttacked || danger ? 'by' : 'against'} ${other}`,
  )
  const change = changeText(modifier)
  const rest = qualifiers.rest()
  if (isAttacked)
    return {
      subject: phrase(
        once ? 'the next' : 'any',
        kind || 'attack roll',
        `against ${bearer}`,
        circumstances,
      ),
      predicate: phrase(`has ${change}`, rest),
    }
  const rolls = phrase(
    bonus || penalty ? 'to' : 'on',
    isOnlyAttacks ? `${kind}s` : rollsText(entries, !!once),
  )
  const lasting = auraWeapon ? `holds its ${auraWeapon}` : 'isn’t Incapacitated'
  const shared = aura ? `, as do its allies within ${aura} ft, while ${bearer} ${lasting}` : ''
  return {
    subject: bearer,
    predicate: phrase(`has ${change}`, rolls, circumstances, rest) + shared,
  }
}

/** Modifiers that differ only in the rolls that they are for make one clause. */
export function rollClauses(modifiers: readonly RollModifier[], context: Context): Clause[] {
  const entries = modifiers.flatMap((modifier) => modifier.on.map((roll) => ({ roll, modifier })))
  return groupedBy(entries, ({ roll, modifier }) => [
    roll === 'attacked',
    { ...modifier, on: undefined, score: undefined, skill: undefined },
  ]).map((group) => clauseOf(group, context))
}
