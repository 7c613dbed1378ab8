import type { Casting, SpellUse } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Rule } from '../grammar/grammar.ts'
import type { AbilityBuilder, Mutable, Steps, Tests } from '../prose/ability-builder.ts'
import { spellsOf } from './spell-names.ts'

export function addSpells(
  { ability }: AbilityBuilder,
  spells: Mutable<SpellUse>[] | undefined,
): boolean {
  if (!spells) return false
  ability.casting ??= { spells: [] }
  ability.casting.spells.push(...spells)
  return true
}

function readCast(builder: AbilityBuilder, list = '', manner = ''): boolean {
  if (builder.hasTarget && !builder.ability.on) return false
  const onSelf = /itself/i.test(manner) && { onSelf: true as const }
  const onOthers = /that creature/i.test(manner) && { onOthers: true as const }
  const times = /twice/i.test(manner) && { times: 2 }
  return addSpells(
    builder,
    spellsOf(list)?.map((spell) => ({ ...spell, ...onSelf, ...onOthers, ...times })),
  )
}

const SPELL = "[\\w' /-]{1,40}?(?: \\([^)]{1,200}\\))?"

/** A second effect on the caster watches the light. */
function endInBrightLight(builder: AbilityBuilder): boolean {
  const [spell, other] = builder.ability.casting?.spells ?? []
  if (!spell || other) return false
  const when: Tests = [{ is: 'light', levels: ['bright'] }]
  const steps: Steps = [{ do: 'lift', name: spell.name }, { do: 'end' }]
  const triggers = (['turnStart', 'turnEnd'] as const).map((on) => ({ on, when, steps }))
  return builder.addEffect({ quiet: true, triggers })
}

function borrowedBy(words = ''): Casting['borrows'] {
  if (/cantrip/i.test(words)) return 'cantrips'
  return /at[- ]will/i.test(words) ? 'at-will spells' : 'spells'
}

export const CASTING_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  ['touches another creature (?:… )?and(?= casts)', () => true],
]

export const CASTING_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    `(?:can )?casts? (?:an?|one(?: of its)?) ((?:cantrip|(?:at[- ]will |prepared )?spell)s?(?: from its (?:list of (?:prepared |known |innate )?spells|(?:at[- ]will |spell )?list)| (?:that )?it (?:knows|has prepared|can cast at will))?)(?:,? (?:using|expending|consuming) a (?:spell slot|daily use)(?: as (?:normal|usual))?)?`,
    (builder, words) =>
      !builder.isPassiveTrait &&
      builder.isEmpty &&
      Object.assign(builder.ability, {
        casting: { spells: [], borrows: borrowedBy(words) },
      }),
  ],
  [
    `(?:casts|uses spellcasting to cast) (?:the )?(${SPELL}(?:(?:, ${SPELL}){0,8},? or ${SPELL})?)(?: spell)?( on itself| on that creature| twice| in response to the spell's trigger)?(?=\\.|$|, (?:requiring|using|without|and it))`,
    readCast,
  ],
  ['the spell ends early if § starts or ends its turn in bright light', endInBrightLight],
  ["the (?:spell's )?duration is 24 hours", ({ ability }) => !!ability.casting],
]
