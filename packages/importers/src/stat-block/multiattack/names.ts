import type { AbilityBuilder } from '../prose/ability-builder.ts'

/** The attacks that it can make at will, of one kind or of any. */
export function attacksOf({ context: { alreadyRead = [] } }: AbilityBuilder, kind = ''): string[] {
  return alreadyRead.flatMap(({ name, cost, uses, steps: [step] = [] }) => {
    if (cost !== 'action' || uses || step?.do !== 'attack') return []
    return (/melee/i.test(kind) ? step.reach : !/ranged/i.test(kind) || step.range) ? name : []
  })
}

/** Whether one of the abilities is an attack roll, and not something that it merely uses. */
export function hasAttack(
  { context: { alreadyRead = [] } }: AbilityBuilder,
  names: readonly string[],
): boolean {
  return alreadyRead.some(({ name, steps }) => names.includes(name) && steps?.[0]?.do === 'attack')
}
