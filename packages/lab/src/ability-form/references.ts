// The places where one ability names another, and what becomes of them when that changes.
import type { Ability, Multiattack } from '@encounter-lab/rules-5e/schema/ability.ts'
import { rewrite } from '@encounter-lab/rules-5e/schema/rewrite.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { takesEffect } from '@encounter-lab/rules-5e/schema/support.ts'
import { changed, unlessEmpty } from './place.ts'

/** The keys that name an ability, or the uses, the variants and the effects that are called after it. */
const NAMING_KEYS = new Set([
  'name',
  'names',
  'options',
  'ability',
  'withWeapon',
  'auraWeapon',
  'pool',
  'per',
  'reactionsFrom',
  'from',
  'fearsZone',
])

/** Under these keys, a name is that of a spell or belongs to another creature. */
const FOREIGN_KEYS = new Set(['sheet', 'spell', 'continues', 'casting'])

function renamed<Data>(data: Data, from: string, to: string, key = ''): Data {
  if (typeof data === 'string') {
    const isNamed = NAMING_KEYS.has(key) && (data === from || data.startsWith(`${from} (`))
    return (isNamed ? to + data.slice(from.length) : data) as Data
  }
  if (typeof data !== 'object' || data === null || FOREIGN_KEYS.has(key)) return data
  if (Array.isArray(data)) return data.map((item) => renamed(item, from, to, key)) as Data
  const entries = Object.entries(data).map(([at, item]) => [at, renamed(item, from, to, at)])
  return Object.fromEntries(entries)
}

/** Whether the name still stands for something without that ability: a namesake, or a spell. */
function isNameShared({ abilities }: Sheet, index: number): boolean {
  const { name } = abilities[index] as Ability
  return abilities.some(
    (other, at) =>
      at !== index &&
      (other.name === name ||
        (!other.multiattacks && other.casting?.spells.some((spell) => spell.name === name))),
  )
}

export function withAbilityRenamed(sheet: Sheet, index: number, name: string): Sheet {
  const ability = sheet.abilities[index] as Ability
  if (isNameShared(sheet, index))
    return { ...sheet, abilities: sheet.abilities.with(index, { ...ability, name }) }
  // An ability that is called after its spell leaves the spell's effects under that name.
  const isSpell = ability.casting?.spells.some((spell) => spell.name === ability.name)
  const abilities = sheet.abilities.map((one) =>
    isSpell && one === ability ? { ...one, name } : renamed(one, ability.name, name),
  )
  const running = sheet.running?.map((one) => (one === ability.name ? name : one))
  return changed(sheet, { abilities, running })
}

const LEFT_WITH_NOTHING = /^It only used .*, which has been removed\.$/

function waysWithout(ways: readonly Multiattack[], name: string): Multiattack[] {
  return ways
    .map((way) => ({
      ...way,
      parts: way.parts
        .map((part) => ({ ...part, options: part.options.filter((one) => one !== name) }))
        .filter(({ options }) => options.length > 0),
    }))
    .filter(({ parts }) => parts.length > 0)
}

function stepWithout(step: Step, name: string): Step {
  if (step.do === 'use') return { ...step, options: step.options.filter((one) => one !== name) }
  return step.do === 'effect' && step.effect.bars?.ability === name
    ? { ...step, effect: changed(step.effect, { bars: undefined }) }
    : step
}

function withoutReferences(ability: Ability, name: string): Ability {
  const isIdle = (step: Step | undefined): boolean =>
    step?.do === 'use' ? step.options.length === 0 : step?.do === 'regain' && step.pool === name
  const rest: Ability = JSON.parse(
    JSON.stringify(
      rewrite(ability, (step) => stepWithout(step, name)),
      (key, value) => {
        if (key === 'withWeapon' && value === name) return undefined
        return Array.isArray(value) ? value.filter((item) => !isIdle(item)) : value
      },
    ),
  )
  const left = changed(rest, {
    steps: rest.steps && ability.steps?.length ? unlessEmpty(rest.steps) : rest.steps,
    multiattacks: unlessEmpty(waysWithout(rest.multiattacks ?? [], name)),
  })
  if (takesEffect(left) || left.casting || !takesEffect(ability)) return left
  const note = `It only used ${name}, which has been removed.`
  return { ...left, missing: [...(left.missing ?? []), note] }
}

/** Once an ability does something again, the note that a removal left it with nothing is stale. */
export function withoutStaleNotes(ability: Ability): Ability {
  if (!takesEffect(ability) || !ability.missing) return ability
  const missing = ability.missing.filter((note) => !LEFT_WITH_NOTHING.test(note))
  return changed(ability, { missing: unlessEmpty(missing) })
}

/** Uses that it held for others go to the first of those, which else could never be paid for. */
function withResourcesOf({ resources = [] }: Ability, others: readonly Ability[]): Ability[] {
  const spenderOf = (name: string): Ability | undefined =>
    others.find(({ spends }) => spends?.some(({ pool }) => pool === name))
  return others.map((other) => {
    const taken = resources.filter(({ name }) => spenderOf(name) === other)
    return taken[0] ? { ...other, resources: [...(other.resources ?? []), ...taken] } : other
  })
}

export function withAbilityRemoved(sheet: Sheet, index: number): Sheet {
  const removed = sheet.abilities[index] as Ability
  const others = withResourcesOf(removed, sheet.abilities.toSpliced(index, 1))
  if (isNameShared(sheet, index)) return { ...sheet, abilities: others }
  return changed(sheet, {
    abilities: others.map((other) => withoutReferences(other, removed.name)),
    running: unlessEmpty((sheet.running ?? []).filter((one) => one !== removed.name)),
  })
}
