import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { withSpells } from '@encounter-lab/content/spells/innate.ts'
import { readImport } from '@encounter-lab/importers/read.ts'
import { percent } from '@encounter-lab/lab/text/words.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import { isFullyAutomated, takesEffect } from '@encounter-lab/rules-5e/schema/support.ts'
import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'

// These patterns are the check's own, so that a fault of the reader can't hide itself.
const SAVE = /DC ?(\d+) \w+ sav/i
const DAMAGE = new RegExp(`(\\d+)d(\\d+)[^.]{0,20}? (${DAMAGE_TYPES.join('|')})`, 'i')

const textOf = ({ source }: Ability): string => source?.text ?? ''

export const isDamagingSaveAction = (ability: Ability): boolean =>
  ability.cost === 'action' &&
  !/to hit/i.test(textOf(ability)) &&
  [SAVE, DAMAGE].every((pattern) => pattern.test(textOf(ability)))

/** A creature that swallows makes its save itself. */
const dcOf = (step: Step): number | undefined =>
  step.do === 'save' ? step.dc : step.do === 'effect' ? step.effect.expel?.dc : undefined

/** Whether the first DC and the first dice of damage in its text are both played. */
export function playsDcAndDamage(ability: Ability): boolean {
  const [, dc] = SAVE.exec(textOf(ability)) ?? []
  const [, count, sides, type = ''] = DAMAGE.exec(textOf(ability)) ?? []
  const steps = allSteps(ability)
  return (
    steps.some((step) => dcOf(step) === Number(dc)) &&
    steps
      .flatMap((step) => (step.do === 'damage' ? step.parts : []))
      .some(
        ({ dice, ...part }) =>
          dice.count === Number(count) &&
          dice.sides === Number(sides) &&
          [part.type, ...(part.or ?? [])].some((one) => one === type.toLowerCase()),
      )
  )
}

function shareText<Item>(items: readonly Item[], passes: (item: Item) => boolean): string {
  const count = items.filter(passes).length
  return `${count} of ${items.length} (${percent(count / items.length, 1)})`
}

/** Measures the reader on a file of monsters in any format that it imports. */
export function checkBook(path: string): string[] {
  const { creatures, errors } = readImport(readFileSync(path), basename(path))
  const sheets = creatures.map(({ sheet }) => withSpells(sheet))
  const abilities = sheets.flatMap((sheet) => sheet.abilities)
  const multiattacks = abilities.filter(({ name }) => /^multi-?attack/i.test(name))
  console.log(
    [
      `${basename(path)}: ${sheets.length} of ${sheets.length + errors.length} load.`,
      `Damaging save actions with their DC and damage: ${shareText(abilities.filter(isDamagingSaveAction), playsDcAndDamage)}.`,
      `Multiattacks that play: ${shareText(multiattacks, takesEffect)}.`,
      `Fully automated: ${shareText(sheets, isFullyAutomated)}.`,
    ].join('\n  '),
  )
  return errors.map(({ where, message }) => `${where}: ${message}`)
}
