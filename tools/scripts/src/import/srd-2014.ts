import { readFileSync } from 'node:fs'
import { withSpells } from '@encounter-lab/content/spells/innate.ts'
import type { Imported } from '@encounter-lab/importers/imported.ts'
import { fromFiveEBits } from '@encounter-lab/importers/monsters/json/five-e-bits.ts'
import { readImport } from '@encounter-lab/importers/read.ts'
import { rereadAbilities } from '@encounter-lab/importers/stat-block/reread.ts'
import { percent } from '@encounter-lab/lab/text/words.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { isFullyAutomated, supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { typeset } from '@encounter-lab/testing/typeset.ts'

interface Damage {
  readonly damage_dice?: string
  readonly damage_type?: { readonly index: string }
  readonly from?: { readonly options: readonly Damage[] }
}

interface Action {
  readonly name: string
  readonly attack_bonus?: number
  readonly damage?: readonly Damage[]
}

const UNKNOWN_CLAUSE = ' Each creature that sees this loses its next turn to awe.'
const COLUMN = 55

const read = (text: string): Imported => readImport(new TextEncoder().encode(text), '')

/** Checks an attack against the data's structured fields, which the importer never reads. */
function isRight(
  { attack_bonus: bonus, damage = [] }: Action,
  ability: Ability | undefined,
): boolean {
  const steps = ability ? allSteps(ability) : []
  const dealt = steps
    .flatMap((step) => (step.do === 'damage' ? step.parts : []))
    .map(
      ({ dice: { count, sides, bonus: plus }, type }) =>
        `${count ? `${count}d${sides}${plus ? `${plus > 0 ? '+' : ''}${plus}` : ''}` : plus} ${type}`,
    )
  const isDealt = (part: Damage): boolean =>
    part.from
      ? part.from.options.some(isDealt)
      : dealt.includes(`${part.damage_dice} ${part.damage_type?.index}`)
  return steps.some((step) => step.do === 'attack' && step.bonus === bonus) && damage.every(isDealt)
}

/** The abilities that still count as automated or noncombat after an unknown clause is added. */
function unnoticedClauses(sheet: Sheet): string[] {
  const abilities = sheet.abilities.map((ability) =>
    ability.source
      ? { ...ability, source: { ...ability.source, text: ability.source.text + UNKNOWN_CLAUSE } }
      : ability,
  )
  return withSpells(rereadAbilities({ ...sheet, abilities }))
    .abilities.filter((ability) => ability.source && !supportOf(ability).note)
    .map(({ name }) => `${sheet.name}, ${name}: an unknown clause goes unnoticed`)
}

export function checkSrd2014(path: string): string[] {
  const text = readFileSync(path, 'utf8')
  const records: { name: string; actions?: Action[] }[] = JSON.parse(text)

  const { creatures, errors } = read(text)
  const sheets = creatures.map(({ sheet }) => sheet)
  const attacks = records.flatMap(({ name, actions = [] }) =>
    actions
      .filter(({ attack_bonus }) => attack_bonus !== undefined)
      .map((action) => {
        const { abilities = [] } = sheets.find((sheet) => sheet.name === name) ?? {}
        const ability = abilities.find(
          ({ source, cost }) =>
            cost !== 'legendary' &&
            (source?.title === action.name || source?.title.startsWith(`${action.name} (`)),
        )
        return { name: `${name}, ${action.name}`, isRight: isRight(action, ability) }
      }),
  )
  const wrong = attacks.filter((attack) => !attack.isRight).map(({ name }) => name)
  const right = 1 - wrong.length / attacks.length
  const automated = sheets.map(withSpells).filter(isFullyAutomated).length
  const pasted = read(
    records.map((record) => typeset(fromFiveEBits(record), COLUMN)).join('\n'),
  ).creatures
  const comparable = (sheet?: Sheet): string =>
    JSON.stringify(sheet, (key, value) =>
      ['source', 'missing', 'edition'].includes(key) ? undefined : value,
    )
  const identical = sheets.filter(
    (sheet, at) => comparable(sheet) === comparable(pasted[at]?.sheet),
  ).length
  console.log(
    `${sheets.length} of ${records.length} load, and ${automated} are fully automated (${percent(automated / records.length, 1)}).`,
  )
  console.log(
    `${attacks.length - wrong.length} of ${attacks.length} attacks agree with the structured fields (${percent(right, 1)}). Not: ${wrong.join('; ')}.`,
  )
  console.log(`${identical} read the same from a column of ${COLUMN} characters.`)
  return [
    ...errors.map(({ where, message }) => `${where}: ${message}`),
    ...(right < 0.98 ? ['Under 98% of attacks are right.'] : []),
    ...(automated < 0.75 * records.length ? ['Under 75% are fully automated.'] : []),
    ...sheets.flatMap(unnoticedClauses),
  ]
}
