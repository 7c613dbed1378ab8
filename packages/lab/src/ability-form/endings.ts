import type { Duration, EffectSpec, Trigger } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { SaveStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  ROUNDS_IN_A_MINUTE,
  SCORE_NAMES,
  type Score,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { dequal } from 'dequal'
import {
  choiceField,
  DC,
  FEET,
  FEW,
  type Field,
  numberField,
  optionalChoiceField,
  optionalNumberField,
  rare,
  someChoicesField,
} from './fields.ts'
import { append, changed, itemsOf, Place } from './place.ts'
import { type Scope, usualDc } from './scope.ts'

const DURATIONS = {
  rounds: 'For some rounds',
  'end bearer': 'To the end of the target’s next turn',
  'start bearer': 'To the start of the target’s next turn',
  'end source': 'To the end of this creature’s next turn',
  'start source': 'To the start of this creature’s next turn',
  'end current': 'To the end of this turn',
}

function durationFields(place: Place<EffectSpec>, { ability }: Scope): Field[] {
  const until = place.at('until')
  const { edge, of, turns } = until.value ?? {}
  const value = until.value && (turns ? 'rounds' : `${edge} ${of}`)
  const set = (picked: string | undefined) => {
    if (!picked) return until.set(undefined)
    if (picked === 'rounds')
      return until.set(
        turns ? until.value : { edge: 'start', of: 'source', turns: ROUNDS_IN_A_MINUTE },
      )
    const [edge, of] = picked.split(' ')
    return until.set({ edge, of } as Duration)
  }
  const options = {
    ...DURATIONS,
    ...(ability.cost === 'lair' && { 'start lair': 'Until the lair next acts' }),
  }
  return [
    optionalChoiceField<string>('Lasts', { value, set }, 'Until something ends it', options),
    ...(turns ? [numberField('Rounds', place.within('until').within('turns'), [1, 1000])] : []),
  ]
}

/** One select for the usual single score, and a list where the target has a choice. */
export function scoreField(label: string, scores: Place<readonly Score[]>): Field {
  const [only, ...others] = itemsOf(scores)
  return only && others.length === 0
    ? choiceField(label, only, SCORE_NAMES)
    : someChoicesField(label, scores, SCORE_NAMES)
}

const repeatedSave = (on: Trigger['on'], { scores, dc }: Pick<SaveStep, 'scores' | 'dc'>) =>
  ({ on, steps: [{ do: 'save', scores, dc, fail: [], success: [{ do: 'end' }] }] }) as const

function isRepeatedSave(trigger: Trigger): boolean {
  const { on, steps } = trigger
  const isEachTurn = on === 'turnEnd' || on === 'turnStart'
  return isEachTurn && steps[0]?.do === 'save' && dequal(trigger, repeatedSave(on, steps[0]))
}

function repeatFields(
  triggers: Place<readonly Trigger[]>,
  repeat: Place<Trigger> | undefined,
  scope: Scope,
): Field[] {
  const first = scope.save ?? { scores: ['con'], dc: usualDc(scope) }
  const set = (on: Trigger['on'] | undefined) => {
    if (!on) return repeat?.remove?.() ?? triggers.set(triggers.value)
    return repeat ? repeat.change({ on }) : append<Trigger>(triggers, repeatedSave(on, first))
  }
  const when = optionalChoiceField('Saves again', { value: repeat?.value.on, set }, 'Never', {
    turnEnd: 'As each of its turns ends',
    turnStart: 'As each of its turns starts',
  })
  if (!repeat) return [when]
  const save = new Place(repeat.value.steps[0] as SaveStep, (step) =>
    repeat.change({ steps: [step] }),
  )
  return [
    when,
    scoreField('Repeat save', save.at('scores')),
    numberField('Repeat DC', save.at('dc'), DC),
  ]
}

const BREAKING_FREE = { by: 'bearer', skills: ['athletics', 'acrobatics'] } as const

function escapeField(place: Place<EffectSpec>): Field {
  const { escape: present, conditions = [] } = place.value
  const isUsual = dequal(changed(present, { dc: undefined }), BREAKING_FREE)
  if (isUsual) place.shows('escape')
  const set = (dc: number | undefined) =>
    place.change({
      escape:
        dc === undefined && (isUsual || !present)
          ? undefined
          : changed<EffectSpec['escape']>(present ?? BREAKING_FREE, { dc }),
    })
  const field = optionalNumberField('Escape DC', { value: present?.dc, set }, DC)
  return conditions.some((one) => one === 'grappled' || one === 'restrained') ? field : rare(field)
}

const ENDS_ON_DAMAGE: Trigger = { on: 'damaged', steps: [{ do: 'end' }] }

/** The ways in which an effect ends, and those of its triggers that are none of them. */
export function endingParts(
  place: Place<EffectSpec>,
  scope: Scope,
): { fields: Field[]; otherTriggers: Place<Trigger>[] } {
  const triggers = place.list('triggers')
  const items = itemsOf(triggers)
  const repeat = items.find(({ value }) => isRepeatedSave(value))
  const onDamage = items.find(({ value }) => dequal(value, ENDS_ON_DAMAGE))
  const fields = [
    ...durationFields(place, scope),
    ...repeatFields(triggers, repeat, scope),
    escapeField(place),
    ...[
      optionalNumberField('Held within (ft)', place.at('tether'), FEET),
      optionalNumberField('Most at a time', place.at('limit'), FEW, 'Any'),
      optionalChoiceField('Ends with this creature', place.at('needsSource'), 'No', {
        alive: 'If it dies',
        standing: 'If it drops to 0 HP',
        able: 'If it is incapacitated',
      }),
    ].map(rare),
    rare({
      kind: 'flag',
      label: 'Damage ends it',
      value: !!onDamage,
      set: (isOn) => {
        if (isOn === !!onDamage) return triggers.set(triggers.value)
        return onDamage?.remove?.() ?? append(triggers, ENDS_ON_DAMAGE)
      },
    }),
  ]
  return { fields, otherTriggers: items.filter((item) => item !== repeat && item !== onDamage) }
}
