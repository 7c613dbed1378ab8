import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { withTotals } from '@encounter-lab/lab/encounter/totals.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import {
  CONDITIONS,
  DAMAGE_TYPES,
  modifierOf,
  SCORES,
  type Score,
  SKILL_SCORES,
  SKILLS,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Defence, HeroFacts } from '../facts.ts'
import type { HeroDraft } from './draft.ts'
import { standingBonusOf } from './standing-bonuses.ts'

const MAGE_ARMOR = 'Mage Armor'

/** Only what differs is overridden, so that the rest follows later edits. */
function differences<Values extends object>(given?: Values, own?: Values): Values | undefined {
  const changed = Object.entries(given ?? {}).filter(
    ([key, value]) => value !== undefined && value !== own?.[key as keyof Values],
  )
  return changed.length > 0 ? (Object.fromEntries(changed) as Values) : undefined
}

/** The fight adds an aura or a cloak to each roll, so totals that have it already would count it twice. */
function savesOf({ saves: given = {} }: HeroFacts, sheet: Sheet): Partial<Sheet['saves']> {
  const stated = SCORES.flatMap((score) => {
    const [total, bonus] = [given[score], standingBonusOf(sheet, 'save', score)]
    return total === undefined ? [] : { score, total, bonus }
  })
  // A source that gives only some saves gives those that the hero is proficient in.
  const leastOf = (score: Score): number =>
    stated.length === SCORES.length ? modifierOf(sheet.scores[score]) : sheet.saves[score]
  const hasBonus = stated.every(({ score, total, bonus }) => total >= leastOf(score) + bonus)
  return Object.fromEntries(
    stated.map(({ score, total, bonus }) => [score, total - (hasBonus ? bonus : 0)]),
  )
}

function skillsOf({ skills = {} }: HeroFacts, sheet: Sheet): Sheet['skills'] {
  return Object.fromEntries(
    SKILLS.flatMap((skill) => {
      const [total, score] = [skills[skill], SKILL_SCORES[skill]]
      if (total === undefined) return []
      const own = total - standingBonusOf(sheet, 'check', score, skill)
      return own === (sheet.skills?.[skill] ?? modifierOf(sheet.scores[score]))
        ? []
        : [[skill, own]]
    }),
  )
}

function defencesOf(draft: HeroDraft, facts: HeroFacts): ListedCombatant['overrides'] {
  const unknown: string[] = []
  const knownTerms = <Term extends string>(
    terms: readonly Term[],
    kind: Defence,
  ): Term[] | undefined => {
    const given = (facts[kind] ?? []).map((words) => words.toLowerCase())
    unknown.push(...given.filter((words) => !terms.includes(words as Term)))
    const known = terms.filter((term) => given.includes(term))
    return known.length > 0 ? known : undefined
  }
  const defences = {
    resistant: knownTerms(DAMAGE_TYPES, 'resistant'),
    immune: knownTerms(DAMAGE_TYPES, 'immune'),
    vulnerable: knownTerms(DAMAGE_TYPES, 'vulnerable'),
    conditionImmune: knownTerms(CONDITIONS, 'conditionImmune'),
  }
  draft.leaveOut('Resistances, immunities and vulnerabilities', unknown)
  return defences
}

/** The given AC is used as it is, so the hero's own Mage Armor is not cast before the fight. */
function remarkOnMageArmor({ remarks }: HeroDraft, { ac, spells }: HeroFacts, sheet: Sheet): void {
  const raised = withTotals({ ...sheet, ac: 0 }, [MAGE_ARMOR]).ac
  if (ac !== undefined && ac < raised && spells?.some((spell) => /mage armou?r/i.test(spell)))
    remarks.push(
      `It fights at AC ${ac}. For AC ${raised}, add ${MAGE_ARMOR} under Already running, in its details.`,
    )
}

export function fitNumbers(draft: HeroDraft, facts: HeroFacts, sheet: Sheet): void {
  const { ac, hp, speeds, size } = facts
  const totals = withTotals(sheet)
  const initiative =
    facts.initiative === undefined
      ? undefined
      : facts.initiative - standingBonusOf(sheet, 'initiative', 'dex')
  draft.listed.overrides = differences({
    // These must stay when the user corrects the guessed class.
    ...(draft.isClassGuessed && { ac, hp }),
    ...differences<Partial<Sheet>>({ ac, hp, size, initiative }, totals),
    ...defencesOf(draft, facts),
    speeds: differences(speeds, totals.speeds),
    saves: differences(savesOf(facts, sheet), sheet.saves),
    skills: differences(skillsOf(facts, sheet)),
    senses: differences(facts.senses, sheet.senses),
  } as NonNullable<ListedCombatant['overrides']>)
  remarkOnMageArmor(draft, facts, sheet)
}
