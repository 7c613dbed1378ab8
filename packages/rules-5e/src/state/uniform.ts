import type { SpellCast } from '../schema/ability.ts'
import type {
  Duration,
  EffectSpec,
  RollModifier,
  Speeds,
  Trigger,
  ZoneSpec,
} from '../schema/effect.ts'
import type { Senses, Sheet } from '../schema/sheet.ts'
import type { DamagePart, Shape, Step, Targeting } from '../schema/steps.ts'
import type { Test } from '../schema/test.ts'
import type { Definitions } from './definitions.ts'

type KeyOf<Union> = Union extends unknown ? keyof Union & string : never

/** Takes all the keys of a type, and fails to compile without one of them. */
function fields<Type>() {
  return <const Keys extends readonly KeyOf<Type>[]>(
    ...keys: Keys &
      (KeyOf<Type> extends Keys[number] ? unknown : Exclude<KeyOf<Type>, Keys[number]>)
  ): readonly string[] => keys
}

// biome-ignore format: lists of names
const FIELDS = {
  step: fields<Step>()(
    'do', 'effect', 'parts', 'dice', 'when', 'steps', 'otherwise', 'bonus', 'reach', 'range', 'longRange',
    'advantageWhen', 'disadvantageWhen', 'tags', 'critical', 'hit', 'half', 'miss', 'scores', 'dc', 'plusDamage',
    'ignoresCover', 'fail', 'badFail', 'success', 'fixed', 'gait', 'distance', 'safe', 'toward', 'trample', 'hp',
    'share', 'conditions', 'greater', 'level', 'type', 'advantage', 'pool', 'amount', 'feeds', 'spares', 'name', 'feet',
    'by', 'options', 'sameTarget', 'otherTarget', 'creature', 'sheet', 'limit', 'sides', 'atLeast', 'sameRoll', 'target',
  ),
  test: fields<Test>()(
    'is', 'self', 'not', 'atMost', 'types', 'conditions', 'mine', 'names', 'levels', 'feet', 'by', 'atLeast', 'tags', 'tests',
  ),
  effect: fields<EffectSpec>()(
    'name', 'until', 'rolls', 'triggers', 'zone', 'form', 'concentration', 'stacks', 'quiet', 'hinge', 'needsSource',
    'tied', 'tether', 'leash', 'limit', 'bars', 'escape', 'bond', 'expel', 'after', 'expiry', 'conditions', 'hindrances',
    'knacks', 'ac', 'leastAc', 'baseAc', 'speed', 'fly', 'grow', 'resists', 'immune', 'conditionImmune', 'wards',
    'absorbs', 'weapons', 'glow',
  ),
  sheet: fields<Sheet>()(
    'name', 'size', 'types', 'cr', 'xp', 'proficiency', 'ac', 'armored', 'hp', 'initiative', 'speeds', 'scores', 'saves',
    'skills', 'senses', 'vulnerable', 'resistant', 'immune', 'conditionImmune', 'legendary', 'form', 'wrestles',
    'running', 'abilities', 'edition',
  ),
  target: fields<Targeting>()(
    'aim', 'range', 'shape', 'side', 'sight', 'count', 'repeats', 'near', 'onward', 'around', 'spares', 'from', 'when',
  ),
  part: fields<DamagePart>()('dice', 'type', 'when', 'least', 'explodes', 'rerolls'),
  roll: fields<RollModifier>()('on', 'score', 'skill', 'edge', 'bonus', 'penalty', 'when', 'with', 'once', 'aura'),
  trigger: fields<Trigger>()('on', 'when', 'target', 'steps'),
  zone: fields<ZoneSpec>()('shape', 'side', 'difficult', 'obscures', 'on', 'steps', 'inside', 'drift', 'budget'),
  shape: fields<Shape>()('form', 'size', 'breadth'),
  until: fields<Duration>()('edge', 'of', 'turns'),
  spell: fields<SpellCast>()('name', 'level', 'slot', 'quickened', 'subtle'),
  speeds: fields<Speeds>()('walk', 'fly', 'hover', 'swim', 'climb', 'burrow'),
  senses: fields<Senses>()('darkvision', 'blindsight', 'tremorsense', 'truesight'),
}

/** By the key that the object, or its list, is found under. */
const FIELDS_UNDER = new Map(
  Object.entries({
    ...FIELDS,
    effects: FIELDS.effect,
    inside: FIELDS.effect,
    sheets: FIELDS.sheet,
    rolls: FIELDS.roll,
    triggers: FIELDS.trigger,
  }),
)

function fieldsOf(value: object, key: string): readonly string[] | undefined {
  if ('do' in value) return FIELDS.step
  if ('is' in value && key !== 'arrives') return FIELDS.test
  return 'dice' in value ? FIELDS.part : FIELDS_UNDER.get(key)
}

function copy(value: unknown, key: string): unknown {
  // A property's name is the one copy of its text, and so compares by identity.
  if (typeof value === 'string') return Object.keys({ [value]: 0 })[0]
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return Array.from(value, (item) => copy(item, key))
  const record = value as Readonly<Record<string, unknown>>
  const names = fieldsOf(value, key) ?? Object.keys(value)
  return Object.fromEntries(
    names.map((name) => [name, copy(record[name], key === 'common' ? 'effect' : name)]),
  )
}

/**
 * A copy in which all objects of one kind have the same fields in the same order. Engines read those
 * several times as fast as objects that each leave out something else.
 */
export function uniform(definitions: Definitions): Definitions {
  return copy(definitions, '') as Definitions
}
