import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Shape, Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { attackTargeting } from '@encounter-lab/rules-5e/schema/walk.ts'
import { NOUNS } from '../text/abilities/context.ts'
import { otherOf } from '../text/abilities/trigger-events.ts'
import { capitalized } from '../text/words.ts'
import {
  choiceField,
  FEET,
  FEW,
  type Field,
  flagField,
  type Group,
  groupAt,
  numberField,
  type Options,
  optionalChoiceField,
  optionalNumberField,
  rare,
} from './fields.ts'
import { changed, Place } from './place.ts'
import { requirementsGroup } from './requirements.ts'
import type { Scope } from './scope.ts'

type Aim = Targeting['aim']

export const ONE_FOE: Targeting = { aim: 'creature', side: 'foes', range: 30 }
export const FOES_AROUND: Targeting = {
  aim: 'area',
  shape: { form: 'emanation', size: 10 },
  side: 'foes',
}

const SHAPES: Options<Shape['form']> = {
  cone: 'Cone',
  line: 'Line',
  emanation: 'Around itself',
  sphere: 'Sphere',
  cylinder: 'Cylinder',
  cube: 'Cube',
}
const SIZE_LABELS: Options<Shape['form']> = {
  emanation: 'Radius (ft)',
  sphere: 'Radius (ft)',
  cylinder: 'Radius (ft)',
  cube: 'Side (ft)',
}

/** Whom steps fall on when no target is given. Undefined if that is the creature itself. */
export function impliedTarget({ on }: Scope, [first]: readonly Step[]): string | undefined {
  const other = on && otherOf(on, NOUNS.owner)
  if (other && other !== NOUNS.owner) return capitalized(other)
  return first?.do === 'attack' ? 'One foe that its attack reaches' : undefined
}

function areaFields(place: Place<Targeting>): [Field[], hasMore: boolean] {
  const shape = place.within('shape')
  const { form, size, breadth } = shape.value
  shape.shows('form')
  const setForm = (picked: Shape['form']) => {
    if (picked === form) return shape.set(shape.value)
    const isAtPoint = picked === 'sphere' || picked === 'cylinder'
    const startsAtUser = !isAtPoint && picked !== 'cube'
    return place.change({
      shape: { form: picked, size, ...(picked === 'line' && { breadth: 5 }) },
      range: startsAtUser ? undefined : (place.value.range ?? (isAtPoint ? 60 : undefined)),
    })
  }
  const breadthLabel = form === 'line' ? 'Width (ft)' : 'Height (ft)'
  const hasBreadth = form === 'line' || form === 'cylinder' || breadth !== undefined
  const range = optionalNumberField('Range (ft)', place.at('range'), FEET, 'Itself')
  const fields = [
    choiceField('Shape', { value: form, set: setForm }, SHAPES),
    numberField(SIZE_LABELS[form] ?? 'Length (ft)', shape.at('size'), FEET),
    ...(hasBreadth ? [optionalNumberField(breadthLabel, shape.at('breadth'), FEET, 'Usual')] : []),
    ['cone', 'line', 'emanation'].includes(form) ? rare(range) : range,
    optionalChoiceField('Spares', place.at('side'), 'Nobody', {
      foes: 'Its allies',
      allies: 'Its foes',
    }),
    rare(optionalNumberField('Allies left out', place.at('spares'), FEW)),
    rare(flagField('At a point that it sees', place.at('seesPoint'))),
  ]
  return [fields, shape.hasMore]
}

function creatureFields(place: Place<Targeting>): Field[] {
  const { aim } = place.value
  if (aim === 'self' || aim === 'other') return []
  return [
    ...(aim === 'all' ? [] : [optionalNumberField('How many', place.at('count'), FEW, '1')]),
    optionalNumberField('Within (ft)', place.at('range'), FEET),
    optionalChoiceField('Side', place.at('side'), 'Either', { foes: 'Foes', allies: 'Allies' }),
    flagField('It must see them', place.at('sight')),
  ]
}

function startingTarget(aim: Aim, [first]: readonly Step[]): Targeting {
  if (aim === 'creature') return first?.do === 'attack' ? attackTargeting(first) : ONE_FOE
  if (aim === 'area') return { aim, shape: { form: 'cone', size: 30 } }
  return aim === 'all' ? { aim, side: 'foes' } : { aim }
}

/** `none` says what it means to give no target, where that is allowed. */
export function targetGroup(
  { value: target, set }: Place<Targeting | undefined>,
  steps: readonly Step[],
  scope: Scope,
  none?: string,
): Group {
  const setAim = (aim: Aim | undefined) => {
    if (aim === target?.aim) return set(target)
    const when = aim === 'self' ? undefined : target?.when
    return set(aim && changed(startingTarget(aim, steps), { when }))
  }
  const aims: Options<Aim> = {
    ...((none !== 'Itself' || target?.aim === 'self') && { self: 'Itself' }),
    creature: 'Creatures that it picks',
    area: 'An area',
    all: 'Every creature',
  }
  const aim =
    target && !none
      ? choiceField('Aimed at', { value: target.aim, set: setAim }, aims)
      : optionalChoiceField('Aimed at', { value: target?.aim, set: setAim }, none ?? '', aims)
  if (!target) return { title: 'Target', fields: [aim] }
  const place = new Place(target, set)
  place.shows('aim')
  const [fields, hasMore] = target.aim === 'area' ? areaFields(place) : [creatureFields(place)]
  const groups = [requirementsGroup('Only those for whom', place.list('when'), scope)]
  return groupAt(place, {
    title: 'Target',
    fields: [aim, ...fields],
    groups,
    hasMore: hasMore || place.hasMore,
  })
}
