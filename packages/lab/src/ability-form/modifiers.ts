import type { Modifiers, RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import {
  BENEFITS,
  DAMAGE_TYPES,
  HINDRANCES,
  SCORE_NAMES,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { NOUNS } from '../text/abilities/context.ts'
import { BENEFIT_TEXT, hindranceText } from '../text/abilities/terms.ts'
import {
  type Additions,
  BONUS,
  choicesField,
  diceField,
  type Field,
  type Group,
  groupAt,
  optionalChoiceField,
  optionalNumberField,
  optionsOf,
  rare,
  someChoicesField,
} from './fields.ts'
import { append, itemsOf, type Place } from './place.ts'
import { requirementsGroup } from './requirements.ts'
import type { Scope } from './scope.ts'

const ROLLS = {
  attack: 'Its attacks',
  attacked: 'Attacks against it',
  save: 'Saves',
  check: 'Checks',
  concentration: 'Concentration',
  initiative: 'Initiative',
}
const EDGES = { advantage: 'Advantage', disadvantage: 'Disadvantage' }
const DRAWBACKS = optionsOf(HINDRANCES, (one) => hindranceText(one, NOUNS.owner))
const BOONS = optionsOf(BENEFITS, (one) => BENEFIT_TEXT[one])

function rollGroup(place: Place<RollModifier>, scope: Scope): Group {
  const { bonus, penalty } = place.value
  return groupAt(place, {
    title: 'A change to rolls',
    fields: [
      optionalChoiceField('Gives', place.at('edge'), 'Neither', EDGES),
      ...(bonus ? [diceField('Bonus', place.within('bonus'))] : []),
      ...(penalty ? [diceField('Penalty', place.within('penalty'))] : []),
      rare(optionalChoiceField('Only with', place.at('score'), 'Any score', SCORE_NAMES)),
      someChoicesField('On', place.at('on'), ROLLS),
    ],
    groups: [requirementsGroup('Only if', place.list('when'), scope)],
  })
}

/** What a trait and an effect can both give. */
export function modifierParts(
  place: Place<Modifiers>,
  scope: Scope,
): { fields: Field[]; groups: Group[]; additions: Additions } {
  const rolls = place.list('rolls')
  return {
    fields: [
      optionalNumberField('AC change', place.at('ac'), BONUS),
      optionalNumberField('Speed change', place.at('speed'), BONUS),
      choicesField('Drawbacks', place.list('hindrances'), DRAWBACKS),
      choicesField('Benefits', place.list('benefits'), BOONS),
      choicesField('Resists', place.list('resists'), optionsOf(DAMAGE_TYPES)),
      choicesField('Is healed by', place.list('absorbs'), optionsOf(DAMAGE_TYPES)),
    ].map(rare),
    groups: itemsOf(rolls).map((roll) => rollGroup(roll, scope)),
    additions: {
      Advantage: () => append<RollModifier>(rolls, { on: ['attack'], edge: 'advantage' }),
      Disadvantage: () => append<RollModifier>(rolls, { on: ['attack'], edge: 'disadvantage' }),
    },
  }
}
