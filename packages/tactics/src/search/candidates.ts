import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import type { Decision, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { choiceToUse, PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { situationOf } from '../estimate/situation.ts'
import { leastBy } from '../least.ts'
import { firstStepOf, squaresLeft } from '../plan/act.ts'
import type { Option } from '../plan/aiming.ts'
import { isAvailable, walkTo } from '../plan/aiming.ts'
import type { CostGroup } from '../plan/cost-groups.ts'
import { groupByCost } from '../plan/cost-groups.ts'
import type { Search } from '../plan/options.ts'
import { optionFor, searchOf } from '../plan/options.ts'
import { bestOf } from '../plan/plan.ts'
import { because, explained } from '../reasons.ts'

/** How many of each are tried. */
const MOST_ACTIONS = 4
const MOST_SECONDARIES = 2
const MOST_OTHER_TARGETS = 2
const MOST_PLACES = 3

/** The best use of each ability, the best first. */
function bestOfEachAbility(search: Search, groups: readonly CostGroup[], count: number): Option[] {
  const infos = groups.flatMap((group) => group.infos)
  const abilities = [...new Set(infos.map(({ power }) => power.ability))]
  const options = abilities.flatMap(
    (ability) =>
      bestOf(search, groupByCost(infos.filter(({ power }) => power.ability === ability))) ?? [],
  )
  return leastBy(options, count, ({ value }) => -value)
}

function onOtherTargets(
  { situation, question, walk }: Search,
  { power, target }: Option,
): Option[] {
  const info = situation.powerIndex.of(power)
  const others = info.aim === 'foes' ? situation.enemies.filter((foe) => foe !== target) : []
  const options = others.flatMap(
    (foe) => optionFor(searchOf(situation, question, walk, foe), info) ?? [],
  )
  return leastBy(options, MOST_OTHER_TARGETS, ({ value }) => -value)
}

/** Two walks to the same use are one plan, and so are two aims of one area. */
function planOf(decision: Decision): string {
  const use = decision.kind === 'use' ? decision : decision.next
  return JSON.stringify(
    use ? [use.power, use.target] : decision.kind === 'move' ? decision.to : decision.kind,
  )
}

/** The first steps of the best few distinct plans for the rest of a turn, with `usual` first. */
export function distinctPlans(question: Question, usual: Decision): Decision[] {
  const { actor } = question
  const situation = situationOf(actor, false)
  if (situation.enemies.length === 0) return [usual]
  const { actions, secondaries, manoeuvres } = situation.powerIndex
  const search = searchOf(situation, question, squaresLeft(actor))
  const mains = bestOfEachAbility(search, actions, MOST_ACTIONS)
  if (mains[0]) mains.push(...onOtherTargets(search, mains[0]))
  const stepOf = (option: Option, main: Option | undefined): Decision | undefined => {
    const step = firstStepOf(search, option, main)
    return step && explained(situation, step, option)
  }
  const steps: (Decision | undefined)[] = [
    usual,
    ...mains.map((main) => stepOf(main, main)),
    ...bestOfEachAbility(search, secondaries, MOST_SECONDARIES).map((one) =>
      stepOf(one, undefined),
    ),
    ...manoeuvres
      .filter(({ dodges, power }) => dodges && isAvailable(question, power))
      .map(({ power }) => because(actor, choiceToUse(power), 'to be harder to hit')),
    ...situation.places
      .distinct(mains.length > 0 ? 1 : MOST_PLACES)
      .map((to) => because(actor, walkTo(to), 'to another place')),
    mains.length === 0 ? PASS : undefined,
  ]
  const distinct = new Map<string, Decision>()
  for (const step of steps) {
    if (step && !distinct.has(planOf(step)) && !whyIllegal(question, step))
      distinct.set(planOf(step), step)
  }
  return [...distinct.values()]
}
