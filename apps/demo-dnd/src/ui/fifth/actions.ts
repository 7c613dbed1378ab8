import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import { standingCost } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { reachesDoor } from '@encounter-lab/rules-5e/queries/movement/doors.ts'
import type { Choice, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { readyChoice } from '@encounter-lab/rules-5e/queries/question.ts'
import { CONDITION } from '@encounter-lab/rules-5e/schema/terms.ts'
import { Doors } from '@encounter-lab/rules-5e/state/traits.ts'
import BodyBalance from '~icons/game-icons/body-balance'
import Stopwatch from '~icons/game-icons/stopwatch'
import WoodenDoor from '~icons/game-icons/wooden-door'
import type { Action } from '../actions/action-button.tsx'
import type { FifthGame } from './fifth-game.ts'
import { powerIcon } from './icons/powers.ts'
import { BASICS, COST_SIGNS, summaryOf } from './menu.ts'

export interface ListedAction extends Action {
  readonly group: string
  /** It has a tile on the bar, and not only a place in the sheet. */
  readonly isAtHand: boolean
}

const EVERYDAY = ['Dash', 'Disengage', 'Dodge']

/** These come up seldom, and are then what the turn is about. */
const PRESSING = ['Escape']

/** What is no power: standing up, doors and Ready. */
function othersOf(game: FifthGame, question: Question): ListedAction[] {
  const { actor, powers } = question
  const { controls, fight, world } = game
  const plain = { group: BASICS, isChosen: false, isAtHand: true }
  const done = (choice: Choice): Pick<Action, 'refusal' | 'onChoose'> => ({
    refusal: whyIllegal(question, choice),
    onChoose: () => game.decide(choice),
  })
  const doors = world.read(Doors, 'open').flatMap((isOpen, door): ListedAction[] => {
    if (!reachesDoor(actor, door)) return []
    const label =
      `${isOpen ? 'Shut' : 'Open'} door ${fight.definitions.map.doors.length > 1 ? door + 1 : ''}`.trim()
    return [
      {
        ...plain,
        label,
        icon: WoodenDoor,
        summary: actor.interaction > 0 ? 'Free' : 'Action',
        ...done({ kind: 'door', door }),
      },
    ]
  })
  const stand = {
    ...plain,
    label: 'Stand up',
    icon: BodyBalance,
    summary: `${standingCost(actor)} ft`,
    ...done({ kind: 'stand' }),
  }
  const power = powers.find((one) => !whyIllegal(question, readyChoice(one)))
  const ready: ListedAction = {
    ...{
      ...plain,
      label: 'Ready',
      icon: Stopwatch,
      summary: 'Wait for a foe',
      cost: COST_SIGNS.action,
      isAtHand: false,
    },
    refusal: power ? undefined : 'No action is left',
    onChoose: () => controls.select({ power, isReadied: true }),
  }
  return [...(actor.is(CONDITION.prone) ? [stand] : []), ...doors, ready]
}

/** All that the user can pick from, with what is most pressing first. The first nine at hand have keys. */
export function actionsOf(game: FifthGame): ListedAction[] {
  const { controls } = game
  const { question, entries, selection } = controls
  if (!question) return []
  const powers = entries.map((entry): ListedAction => {
    const { name, group, first, refusal } = entry
    const chosen = entry.powers.find((power) => power === selection.power)
    return {
      ...{
        // What tells it from its kin comes first, in case the tile cuts it short.
        label: name.replace(/^(.+): (.+)$/, '$2 ($1)'),
        group,
        refusal,
        icon: powerIcon(first),
        summary: summaryOf(chosen ?? first),
        cost: COST_SIGNS[(chosen ?? first).cost],
      },
      isReadable: true,
      isChosen: !!chosen,
      isAtHand:
        group !== BASICS ||
        question.kind !== 'turn' ||
        EVERYDAY.includes(name) ||
        (PRESSING.includes(name) && !refusal),
      onChoose: () => controls.choose(entry),
    }
  })
  const all = [...(question.kind === 'turn' ? othersOf(game, question) : []), ...powers]
  const keyed = all.filter(({ isAtHand }) => isAtHand).slice(0, 9)
  return all.map((action) =>
    keyed.includes(action) ? { ...action, shortcut: `${keyed.indexOf(action) + 1}` } : action,
  )
}
