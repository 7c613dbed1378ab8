import { spellNamed } from '@encounter-lab/content/spells/book.ts'
import type { SpellUse } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { AbilityBuilder, Mutable, Steps, Tests } from '../ability-builder.ts'
import { type Rule, wordsIn } from '../grammar.ts'

/**
 * The notes in parentheses after a spell that are understood: its level, target, duration or
 * appearance.
 */
const KNOWN_NOTE = new RegExp(
  `^(?:${[
    'level \\d version|(?:cast )?(?:at|as an?) \\d(?:st|nd|rd|th)[- ]level(?: spell)?',
    'self only(?:, and § leaves no tracks while invisible)?',
    'lasts 24 hours; ends early if § casts the spell again',
    'beast or humanoid form only(?:, (?:and )?no (?:concentration or )?temporary hit points (?:gained from|required to maintain) the spell){0,2}',
    '24-hour duration|any humanoid form|can appear as a large or medium biped|can create wine instead of water',
  ].join('|')})$`,
  'i',
)

/** Commas and "or" separate the spells, unless they are in parentheses. */
export const BETWEEN_SPELLS = /(?:,? or |, )(?![^(]*\))/

/** Undefined if a note on one of them is not understood. */
export function spellsOf(list: string, perDay?: number): Mutable<SpellUse>[] | undefined {
  const spells: Mutable<SpellUse>[] = []
  for (const item of list.split(BETWEEN_SPELLS)) {
    const [, written = '', note = ''] = /^([^(]*)(?:\((.*)\))?$/.exec(item.trim()) ?? []
    const name = /^[A-Z][\w' /-]*$/.test(written) ? written.trim() : spellNamed(written)?.name
    if (spellNamed(written) && /^(?:included in AC|cast before combat)$/i.test(note)) continue
    if (!name || (note && !KNOWN_NOTE.test(note))) return undefined
    const level = /^(?:level |\D*(?=\d\w\w[- ]level))(\d)/i.exec(note)?.[1]
    spells.push({
      name,
      level: level ? Number(level) : undefined,
      perDay,
      ...(/self only/i.test(note) && { onSelf: true }),
      ...(/humanoid form only/i.test(note) && { asDisguise: true }),
    })
  }
  return spells
}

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

const COMPONENTS = ['verbal', 'somatic', 'material'] as const
const COMPONENT = `(?:${COMPONENTS.join('|')}|spell)`

function readComponents({ ability: { casting } }: AbilityBuilder, word = '', list = ''): boolean {
  const named = wordsIn(list, COMPONENTS)
  const isOnly = /only/i.test(word)
  if (!casting || (isOnly && named.length === 0)) return false
  casting.without = COMPONENTS.filter((one) => named.length === 0 || named.includes(one) !== isOnly)
  return true
}

/** A second effect on the caster watches the light. */
function endInBrightLight(builder: AbilityBuilder): boolean {
  const [spell, other] = builder.ability.casting?.spells ?? []
  if (!spell || other) return false
  const when: Tests = [{ is: 'light', levels: ['bright'] }]
  const steps: Steps = [{ do: 'lift', name: spell.name }, { do: 'end' }]
  const triggers = (['turnStart', 'turnEnd'] as const).map((on) => ({ on, when, steps }))
  return builder.addEffect({ quiet: true, triggers })
}

export const DC_AND_BONUS =
  '(?: \\((?:spell )?save DC <n>(?:[,;] <signed> to hit(?: with spell attacks)?)?\\))?'

export function setDcAndBonus(
  { ability: { casting } }: AbilityBuilder,
  dc = '',
  bonus = '',
): boolean {
  if (casting) Object.assign(casting, dc && { dc: Number(dc) }, bonus && { bonus: Number(bonus) })
  return !!casting
}

export const CASTING_LEAD_INS: readonly Rule<AbilityBuilder>[] = [
  ['touches another creature (?:… )?and(?= casts)', () => true],
]

export const CASTING_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  ['casts one of the following spells', (builder) => addSpells(builder, [])],
  [
    'casts (?:an?|one) (cantrip|spell)(?: from its list of prepared spells)?(?:, (?:using|expending) a spell slot as normal)?',
    (builder, kind) =>
      !builder.isPassiveTrait &&
      builder.isEmpty &&
      Object.assign(builder.ability, {
        casting: { spells: [], borrows: /cantrip/i.test(kind) ? 'cantrips' : 'spells' },
      }),
  ],
  [
    `(?:casts|uses spellcasting to cast) (?:the )?(${SPELL}(?:(?:, ${SPELL}){0,8},? or ${SPELL})?)(?: spell)?( on itself| on that creature| twice| in response to the spell's trigger)?(?=\\.|, (?:requiring|using|and it))`,
    readCast,
  ],
  [
    `(?:requiring|requires|needs) (no|only) (${COMPONENT}(?:(?:,? or |,? and |, )${COMPONENT}){0,2} )?components(?: to cast its spells)?`,
    readComponents,
  ],
  ['the spell ends early if § starts or ends its turn in bright light', endInBrightLight],
  [
    `using (?:<score> as (?:the |its )?spell-?casting ability|the same spellcasting ability as spellcasting)${DC_AND_BONUS}`,
    (builder, _score, dc, bonus) => setDcAndBonus(builder, dc, bonus),
  ],
  ["the (?:spell's )?duration is 24 hours", ({ ability }) => !!ability.casting],
]
