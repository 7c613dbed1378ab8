import type { Ability, Usage } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { TRIGGER_EVENT_TEXT } from '../text/abilities/terms.ts'
import { capitalized } from '../text/words.ts'
import {
  choiceField,
  FEET,
  type Field,
  type Group,
  type Options,
  optionalChoiceField,
  optionalNumberField,
} from './fields.ts'
import { append, itemsOf, type Place, unlessEmpty } from './place.ts'
import { requirementsGroup } from './requirements.ts'
import type { Scope } from './scope.ts'
import { impliedTarget } from './targets.ts'

/** An event, or the commonest pair of an event and a test. */
type Occasion = TriggerEvent | 'struckInMelee'

const REACTION_OCCASIONS: Options<Occasion> = {
  struckInMelee: 'It has been hit in melee',
  struck: 'It has been hit by any attack',
  hit: 'An attack is about to hit it',
  missed: 'An attack has missed it',
  targeted: 'It is about to be attacked',
  threatened: 'It is about to take damage',
  damaged: 'It has taken damage',
  failsSave: 'It fails a save',
  dropping: 'It is about to drop to 0 HP',
  hits: 'It hits with an attack',
  wounds: 'It has dealt damage',
  otherTurnStart: 'Another creature starts its turn',
  otherTurnEnd: 'Another creature ends its turn',
  otherMoved: 'Another creature has moved',
  foeEntersReach: 'A foe enters its reach',
  foeCasts: 'A foe casts a spell',
  foeDrops: 'A foe drops to 0 HP',
}

export const OCCASIONS = {
  reaction: REACTION_OCCASIONS,
  trait: {
    turnStart: 'Its turn starts',
    turnEnd: 'Its turn ends',
    ...REACTION_OCCASIONS,
    entersSpace: 'It enters a creature’s space',
    fightStart: 'The fight starts',
    death: 'It dies',
  },
  effect: {
    turnStart: 'The target’s turn starts',
    turnEnd: 'The target’s turn ends',
    sourceTurnStart: 'This creature’s turn starts',
    sourceTurnEnd: 'This creature’s turn ends',
    damaged: 'The target has taken damage',
    healed: 'The target is healed',
  },
} satisfies Record<string, Options<Occasion>>

export type Triggered = Pick<Usage, 'on' | 'when' | 'target' | 'steps'>

const plainTest = (tests: readonly Test[], kind: Test['is']): Test | undefined =>
  tests.find(({ is, self, not }) => is === kind && !self && !not)

function distanceField(tests: Place<readonly Test[]>, within: Test | undefined): Field {
  const item = itemsOf(tests).find(({ value }) => value === within)
  const set = (feet: number | undefined) => {
    if (feet === undefined) return item?.remove?.() ?? tests.set(tests.value)
    return item ? item.set({ is: 'within', feet }) : append<Test>(tests, { is: 'within', feet })
  }
  const value = within?.is === 'within' ? within.feet : undefined
  return optionalNumberField('Within (ft)', { value, set }, FEET, 'Any')
}

/** `melee` is the test that came with its present occasion. */
function withOccasion(place: Place<Triggered>, occasion: Occasion, melee?: Test): Ability {
  const { when = [] } = place.value
  const others = when.filter((test) => test !== melee)
  return occasion === 'struckInMelee'
    ? place.change({ on: 'struck', when: melee ? when : [{ is: 'melee' }, ...others] })
    : place.change({ on: occasion, when: unlessEmpty(others) })
}

export function firstTriggerField(place: Place<Triggered>): Field {
  const set = (picked: Occasion | undefined) =>
    picked ? withOccasion(place, picked) : place.change({})
  return optionalChoiceField('When', { value: undefined, set }, 'Pick…', OCCASIONS.reaction)
}

/** When something happens, and what else has to hold. */
export function triggerParts(
  place: Place<Triggered>,
  on: TriggerEvent,
  occasions: Options<Occasion>,
  scope: Scope,
): { fields: Field[]; groups: Group[] } {
  const tests = place.list('when')
  const melee = on === 'struck' ? plainTest(tests.value, 'melee') : undefined
  const value: Occasion = melee ? 'struckInMelee' : on
  place.shows('on')
  const set = (picked: Occasion) => withOccasion(place, picked, melee)
  const options = occasions[value]
    ? occasions
    : { [value]: capitalized(TRIGGER_EVENT_TEXT[on]), ...occasions }
  const hasOther = occasions !== OCCASIONS.effect && impliedTarget({ ...scope, on }, [])
  const within = hasOther ? plainTest(tests.value, 'within') : undefined
  return {
    fields: [
      choiceField('When', { value, set }, options),
      ...(hasOther ? [distanceField(tests, within)] : []),
    ],
    groups: [requirementsGroup('Only if', tests, scope, [melee, within])],
  }
}
