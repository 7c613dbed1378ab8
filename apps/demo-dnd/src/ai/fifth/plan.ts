import type { Question } from '../../rules/fifth/decision.ts'
import { isExclusive } from '../../rules/fifth/resolve/expense.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import type { Option } from './aiming.ts'
import { isOnHand, restOfRoutine } from './aiming.ts'
import type { Search } from './options.ts'
import { optionFor } from './options.ts'
import { profileOf } from './profile.ts'
import type { Situation } from './situation.ts'

/** What a creature means to do with the rest of its turn. */
export interface Plan {
  /** With its action, and with a bonus action or for free. */
  readonly main: Option | undefined
  readonly aside: Option | undefined
  /** The best action that was passed over. */
  readonly rival: Option | undefined
}

/** Below this, an option is not worth the bother. */
export const WORTHWHILE = 0.25

const valueOf = (option: Option | undefined): number => option?.value ?? 0

function better(one: Option | undefined, other: Option | undefined): Option | undefined {
  return valueOf(other) > Math.max(WORTHWHILE, valueOf(one)) ? other : one
}

/** A second Attack action is worth the first, while there is someone in reach for it. */
function surge({ actor }: Situation, power: Power, search: Search): Option | undefined {
  if (actor.action > 0 || actor.surge > 0) return undefined
  const question: Question = { kind: 'followUp', actor, powers: [] }
  const attacks = actor.kit.turnPowers.filter(
    ({ cost, attack, magical }) => cost === 'action' && attack && !magical,
  )
  const best = attacks.reduce<Option | undefined>(
    (most, one) => better(most, optionFor({ ...search, question }, one)),
    undefined,
  )
  const value = valueOf(best) * profileOf(actor).attacks
  return value > 0.5 * profileOf(actor).threat ? { power, value } : undefined
}

/** Moves and ways to slip off are a matter of footwork. */
function isFootwork({
  steps: [first, second],
  isStandard,
  borrowsStandard,
  attack,
}: Power): boolean {
  if (isStandard) return !attack && first?.do !== 'escape' && first?.do !== 'firstAid'
  if (first?.do === 'effect') return !!first.effect.knacks?.includes('disengaged')
  return borrowsStandard || first?.do === 'dash' || (first?.do === 'move' && !second)
}

export function optionsFor(search: Search): Option[] {
  const { situation, question } = search
  const { actor } = situation
  const options: Option[] = []
  const values: number[] = []
  for (const power of question.powers) {
    if (isFootwork(power)) continue
    const isSurge = power.steps[0]?.do === 'surge'
    const option = isSurge
      ? isOnHand(question, power)
        ? surge(situation, power, search)
        : undefined
      : optionFor(search, power)
    if (!option || option.value <= 0) continue
    options.push(option)
    values[power.index] = option.value
  }
  if (question.kind !== 'turn' || actor.kit.routines.length <= 1) return options
  // Of the uses of one routine, the best comes first.
  return options.map((option) =>
    option.power.cost === 'action'
      ? { ...option, value: option.value * 1.01 + restOfRoutine(actor, option.power, values) }
      : option,
  )
}

export function bestOf(options: readonly Option[]): Option | undefined {
  return options.reduce<Option | undefined>(better, undefined)
}

function clash(one: Power, other: Power): boolean {
  return (isExclusive(one) && isExclusive(other)) || (one.concentrates && other.concentrates)
}

/** The best pair of an action and something besides that a turn has room for. */
export function planFor(search: Search): Plan {
  const options = optionsFor(search)
  const actions = options.filter(({ power }) => power.cost === 'action')
  const asides = options.filter(({ power }) => power.cost !== 'action')
  let [main, aside] = [bestOf(actions), bestOf(asides)]
  if (main && aside && clash(main.power, aside.power)) {
    const [first, second] = [main.power, aside.power]
    const lesserAside = bestOf(asides.filter(({ power }) => !clash(first, power)))
    const lesserMain = bestOf(actions.filter(({ power }) => !clash(power, second)))
    if (main.value + valueOf(lesserAside) >= aside.value + valueOf(lesserMain)) aside = lesserAside
    else main = lesserMain
  }
  const rival = search.situation.actor.fight.explains
    ? bestOf(actions.filter(({ power }) => power.ability !== main?.power.ability))
    : undefined
  return { main, aside, rival }
}
