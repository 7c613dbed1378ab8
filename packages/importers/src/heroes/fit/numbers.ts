import { HIGHEST_LEVEL } from '@encounter-lab/content/heroes/plan.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { withTotals } from '@encounter-lab/lab/encounter/totals.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import {
  CONDITIONS,
  DAMAGE_TYPES,
  modifierOf,
  proficiencyOf,
  SCORES,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Defence, HeroFacts } from '../facts.ts'
import type { ClassFit, HeroDraft } from './draft.ts'
import { isTough } from './feats.ts'

const MAGE_ARMOR = 'Mage Armor'

/** Only what differs is overridden, so that the rest follows later edits. */
function differences<Values extends object>(given?: Values, own?: Values): Values | undefined {
  const changed = Object.entries(given ?? {}).filter(
    ([key, value]) => value !== undefined && value !== own?.[key as keyof Values],
  )
  return changed.length > 0 ? (Object.fromEntries(changed) as Values) : undefined
}

/** The hit points of its real classes and levels, taking the fixed value at each level. */
function defaultHp(
  facts: HeroFacts,
  { hitDice, heroClass, level }: ClassFit,
  sheet: Sheet,
): number {
  const con = modifierOf(sheet.scores.con)
  const total = (dice: readonly number[]): number =>
    dice.reduce((sum, die, at) => sum + (at === 0 ? die : die / 2 + 1) + con, 0)
  const played = Math.min(level, HIGHEST_LEVEL)
  const fromFeatures = sheet.hp - Math.max(played, total(new Array(played).fill(heroClass.hitDie)))
  const perLevel = Math.round(fromFeatures / played) + (isTough(facts) ? 2 : 0)
  return Math.max(level, total(hitDice)) + perLevel * level
}

function savesOf({ saves: given }: HeroFacts, classFit: ClassFit, sheet: Sheet): Sheet['saves'] {
  const usual = Object.fromEntries(
    SCORES.map((score) => [
      score,
      modifierOf(sheet.scores[score]) +
        (classFit.saves.includes(score) ? proficiencyOf(classFit.level) : 0),
    ]),
  ) as Sheet['saves']
  // The fight adds a paladin's aura, so totals that have it already would count it twice.
  const aura = Math.max(1, modifierOf(sheet.scores.cha))
  const stated = SCORES.flatMap((score) =>
    given?.[score] === undefined ? [] : [[score, given[score]] as const],
  )
  const hasAura =
    sheet.abilities.some(({ name }) => name === 'Aura of Protection') &&
    stated.every(([score, save]) => save >= usual[score] + aura)
  const own = stated.map(([score, save]) => [score, save - (hasAura ? aura : 0)])
  return { ...usual, ...Object.fromEntries(own) }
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

export function fitNumbers(
  draft: HeroDraft,
  facts: HeroFacts,
  classFit: ClassFit,
  sheet: Sheet,
): void {
  const { ac, speeds, size, initiative } = facts
  const totals = withTotals(sheet)
  const proficiency = proficiencyOf(classFit.level)
  const extraProficiency = proficiency - sheet.proficiency
  if (extraProficiency > 0)
    draft.extras.push({
      name: `Proficiency of level ${classFit.level}`,
      bonus: { attack: extraProficiency, dc: extraProficiency },
    })
  const skills = Object.entries(sheet.skills ?? {}).map(([skill, bonus]) => [
    skill,
    bonus + extraProficiency,
  ])
  const stated = { ac, hp: facts.hp }
  const numbers = {
    ...stated,
    hp: facts.hp ?? defaultHp(facts, classFit, sheet),
    size,
    initiative,
    proficiency,
  }
  draft.listed.overrides = differences({
    // These must stay when the user corrects the guessed class.
    ...(classFit.isGuessed && stated),
    ...differences<Partial<Sheet>>(numbers, totals),
    ...defencesOf(draft, facts),
    speeds: differences(speeds, totals.speeds),
    saves: differences(savesOf(facts, classFit, sheet), sheet.saves),
    skills: differences({ ...Object.fromEntries(skills), ...facts.skills }, sheet.skills),
    senses: differences(facts.senses, sheet.senses),
  } as NonNullable<ListedCombatant['overrides']>)
  remarkOnMageArmor(draft, facts, sheet)
}
