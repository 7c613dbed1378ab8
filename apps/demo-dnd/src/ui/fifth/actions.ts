import { holds } from '@encounter-lab/rules-5e/queries/facts.ts'
import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import { lightOn, needsLight } from '@encounter-lab/rules-5e/queries/light.ts'
import { standingCost } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { reachesDoor } from '@encounter-lab/rules-5e/queries/movement/doors.ts'
import type { Choice, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { choiceToReady } from '@encounter-lab/rules-5e/queries/question.ts'
import { CONDITION } from '@encounter-lab/rules-5e/schema/terms.ts'
import { Doors } from '@encounter-lab/rules-5e/state/traits.ts'
import BodyBalance from '~icons/game-icons/body-balance'
import Stopwatch from '~icons/game-icons/stopwatch'
import WoodenDoor from '~icons/game-icons/wooden-door'
import type { Action } from '../actions/action-button.tsx'
import type { FifthGame } from './fifth-game.ts'
import { powerIcon } from './icons/powers.ts'
import { BASIC_ACTIONS, COST_SYMBOLS, type PowerGroup, summaryOf } from './power-groups.ts'

export interface MenuAction extends Action {
  readonly section: string
  /** It has a tile on the action bar, as well as in the All actions dialog. */
  readonly isOnBar: boolean
}

const ALWAYS_ON_BAR = ['Dash', 'Disengage', 'Dodge']

/** Where a tile goes on the bar. Those that come first get the first keys, and need no scrolling. */
type Placement = 'first' | 'usual' | 'none'

function placementOf(
  { actor, kind }: Question,
  { name, section, defaultPower, disabledReason }: PowerGroup,
): Placement {
  if (kind !== 'turn') return 'usual'
  if (defaultPower.spell && actor.flags.noSpells) return 'none'
  const applies = (): boolean => holds(defaultPower.when, actor, actor)
  switch (name) {
    case 'Climb out':
    case 'Emerge':
      return applies() ? 'first' : 'none'
    case 'Burrow':
      return disabledReason ? 'none' : 'first'
    case 'Light a torch':
      if (disabledReason || !['dim', 'dark'].includes(lightOn(actor))) return 'none'
      return needsLight(actor) ? 'first' : 'usual'
    case 'Burn with the torch':
    case 'Leave Wild Shape':
      return applies() ? 'usual' : 'none'
    case 'Escape':
      return disabledReason ? 'none' : 'usual'
    default:
      return section !== BASIC_ACTIONS || ALWAYS_ON_BAR.includes(name) ? 'usual' : 'none'
  }
}

/** The choices that use no power: standing up, doors and Ready. */
function nonPowerActionsOf(game: FifthGame, question: Question): MenuAction[] {
  const { actor, powers } = question
  const { controls, fight, world } = game
  const common = { section: BASIC_ACTIONS, isChosen: false, isOnBar: true }
  const decides = (choice: Choice): Pick<Action, 'disabledReason' | 'onChoose'> => ({
    disabledReason: whyIllegal(question, choice),
    onChoose: () => game.decide(choice),
  })
  const doors = world.read(Doors, 'open').flatMap((isOpen, door): MenuAction[] => {
    if (!reachesDoor(actor, door)) return []
    const label =
      `${isOpen ? 'Shut' : 'Open'} door ${fight.definitions.map.doors.length > 1 ? door + 1 : ''}`.trim()
    return [
      {
        ...common,
        label,
        icon: WoodenDoor,
        summary: actor.interaction > 0 ? 'Free' : 'Action',
        ...decides({ kind: 'door', door }),
      },
    ]
  })
  const stand = {
    ...common,
    label: 'Stand up',
    icon: BodyBalance,
    summary: `${standingCost(actor)} ft`,
    ...decides({ kind: 'stand' }),
  }
  const power = powers.find((one) => !whyIllegal(question, choiceToReady(one)))
  const ready: MenuAction = {
    ...{
      ...common,
      label: 'Ready',
      icon: Stopwatch,
      summary: 'Wait for a foe',
      cost: COST_SYMBOLS.action,
      isOnBar: false,
    },
    disabledReason: power ? undefined : 'No action is left',
    onChoose: () => controls.select({ power, isReadied: true }),
  }
  return [...(actor.is(CONDITION.prone) ? [stand] : []), ...doors, ready]
}

/** Every action that the user can pick. The first nine on the bar get the keys 1 to 9. */
export function actionsOf(game: FifthGame): MenuAction[] {
  const { controls } = game
  const { question, powerGroups, selection } = controls
  if (!question) return []
  const placed = powerGroups
    .map((powerGroup) => ({ powerGroup, placement: placementOf(question, powerGroup) }))
    .sort((one, other) => Number(other.placement === 'first') - Number(one.placement === 'first'))
  const powers = placed.map(({ powerGroup, placement }): MenuAction => {
    const { name, section, defaultPower, disabledReason } = powerGroup
    const chosen = powerGroup.powers.find((power) => power === selection.power)
    return {
      ...{
        // The distinguishing part of the name goes first, in case the tile truncates it.
        label: name.replace(/^(.+): (.+)$/, '$2 ($1)'),
        section,
        disabledReason,
        icon: powerIcon(defaultPower),
        summary: summaryOf(chosen ?? defaultPower),
        cost:
          question.kind === 'followUp' ? undefined : COST_SYMBOLS[(chosen ?? defaultPower).cost],
      },
      opensWhenDisabled: true,
      isChosen: !!chosen,
      isOnBar: placement !== 'none',
      onChoose: () => controls.choose(powerGroup),
    }
  })
  const all = [...(question.kind === 'turn' ? nonPowerActionsOf(game, question) : []), ...powers]
  const withShortcuts = all.filter(({ isOnBar }) => isOnBar).slice(0, 9)
  return all.map((action) =>
    withShortcuts.includes(action)
      ? { ...action, shortcut: `${withShortcuts.indexOf(action) + 1}` }
      : action,
  )
}
