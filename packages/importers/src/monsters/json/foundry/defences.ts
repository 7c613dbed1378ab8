import { listText } from '@encounter-lab/lab/text/words.ts'
import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Actor } from '../../../heroes/foundry/actor.ts'
import type { Header } from '../../../stat-block/block.ts'
import { defencesLine } from '../fields.ts'

const PHYSICAL = ['bludgeoning', 'piercing', 'slashing']
const GROUPS = new Map<string, readonly string[]>([
  ['physical', PHYSICAL],
  ['ALL', DAMAGE_TYPES],
])
const METALS = new Map(Object.entries({ sil: 'silvered', ada: 'adamantine' }))

/** "from nonmagical attacks", or the like. */
function qualifierOf(bypasses: readonly string[]): string {
  const metals = bypasses.filter((key) => key !== 'mgc').map((key) => METALS.get(key) ?? key)
  const isMundane = bypasses.includes('mgc') || metals.length === 0
  return `from ${isMundane ? 'nonmagical ' : ''}attacks${metals.length > 0 ? ` that aren't ${listText(metals, 'or')}` : ''}`
}

/** Foundry's `bypasses` apply only to bludgeoning, piercing and slashing damage. */
function groupsOf(actor: Actor, key: string): string[] {
  const [given, bypasses] = [
    actor.strings(`traits.${key}.value`),
    actor.strings(`traits.${key}.bypasses`),
  ]
  // An effect takes a type away by naming it with a minus.
  const types = given
    .filter((type) => !type.startsWith('-') && !given.includes(`-${type}`))
    .flatMap((type) => (key !== 'ci' && GROUPS.get(type)) || type)
  const isBypassed = bypasses.length > 0 || given.includes('physical')
  const physical = isBypassed ? PHYSICAL.filter((type) => types.includes(type)) : []
  return [
    types.filter((type) => !physical.includes(type)).join(', '),
    physical.length > 0 ? `${listText(physical)} ${qualifierOf(bypasses)}` : '',
    ...actor.strings(`traits.${key}.custom`),
  ]
}

/** What is added to damage of a type, or taken off it, and the least damage that counts. */
function modificationsOf(actor: Actor): string[] {
  const bypasses = actor.strings('traits.dm.bypasses')
  const onAll = actor.number('traits.dm.amount.ALL')
  const threshold = actor.number('attributes.hp.dt')
  const amounts = DAMAGE_TYPES.map((type) => {
    const amount = onAll + actor.number(`traits.dm.amount.${type}`)
    const qualifier =
      bypasses.length > 0 && PHYSICAL.includes(type) ? ` ${qualifierOf(bypasses)}` : ''
    return amount === 0
      ? ''
      : `${type} ${amount < 0 ? 'reduced' : 'increased'} by ${Math.abs(amount)}${qualifier}`
  })
  return [...amounts, threshold > 0 ? `damage threshold ${threshold}` : '']
}

export function defenceLines(actor: Actor): Header {
  return {
    vulnerabilities: defencesLine(groupsOf(actor, 'dv')),
    resistances: defencesLine([...groupsOf(actor, 'dr'), ...modificationsOf(actor)]),
    immunities: defencesLine(groupsOf(actor, 'di')),
    conditionImmunities: defencesLine(groupsOf(actor, 'ci')),
  }
}
