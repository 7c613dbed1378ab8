import { slotsOf } from '@encounter-lab/content/heroes/slots.ts'
import { keyOf } from '@encounter-lab/lab/files/input-error.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import { slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import type { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import type { HeroFacts } from '../facts.ts'
import type { ClassFit, HeroDraft } from './draft.ts'

function spentOf(
  draft: HeroDraft,
  facts: HeroFacts,
  { heroClass }: ClassFit,
  { pools }: CompiledCreature,
): [string, number][] {
  const { magic } = heroClass
  const slots = slotsOf([{ magic, level: draft.listed.level ?? 1 }]).map(
    (count, at): [string, number] => {
      const left = magic?.progression === 'pact' ? facts.pactSlotsLeft : facts.slotsLeft?.[at + 1]
      return [slotPool(at + 1), count - (left ?? count)]
    },
  )
  const given = new Map(
    [...Object.entries(facts.spent ?? {}), ...slots].map(([name, count]) => [keyOf(name), count]),
  )
  return pools.flatMap(({ name, count, perTurn }): [string, number][] => {
    const used = Math.min(count, Math.floor(given.get(keyOf(name)) ?? 0))
    return used > 0 && !perTurn ? [[name, used]] : []
  })
}

/**
 * Lost hit points and spent resources. Each gets a remark, since they are easy to import by
 * accident.
 */
export function fitStartingState(
  draft: HeroDraft,
  facts: HeroFacts,
  classFit: ClassFit,
  compiled: CompiledCreature,
): void {
  const { listed } = draft
  const { hpLeft = Number.POSITIVE_INFINITY, temporaryHp } = facts
  const most = listed.overrides?.hp ?? compiled.sheet.hp
  const spent = spentOf(draft, facts, classFit, compiled)
  if (temporaryHp) listed.temporaryHp = temporaryHp
  if (hpLeft < most) {
    listed.hp = hpLeft
    draft.remarks.push(`It starts with ${hpLeft} of its ${most} hit points.`)
  }
  if (spent.length > 0) {
    listed.spent = Object.fromEntries(spent)
    const uses = spent.map(([name, count]) => `${name} (${count})`)
    draft.remarks.push(`It starts with some spent: ${listText(uses)}.`)
  }
}
