import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Speeds } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { readEntries } from './read.ts'
import { entryToRead } from './title/limits.ts'

/**
 * A sheet does not keep its Speed line, so each form's speeds come from the abilities as last read.
 */
function formSpeedsIn(abilities: readonly Ability[]): Record<string, Speeds> {
  return Object.fromEntries(
    abilities
      .flatMap(allSteps)
      .flatMap((step) =>
        step.do === 'effect' && step.effect.form?.speeds
          ? [[step.effect.name.toLowerCase().replace(/ form$/, ''), step.effect.form.speeds]]
          : [],
      ),
  )
}

/**
 * Reads every ability that has its source text again, since it may name another ability or the
 * creature. One whose fields have been edited stays as it is.
 */
export function rereadAbilities(sheet: Sheet): Sheet {
  const withSource = sheet.abilities.filter(({ source }) => source)
  const entries = withSource.map((ability) => ({
    ...entryToRead({
      cost: ability.cost === 'free' ? 'passive' : ability.cost,
      title: ability.source?.title ?? '',
      text: ability.source?.text ?? '',
    }),
    edited: ability.source?.edited && ability,
  }))
  const others = sheet.abilities.filter(({ source }) => !source)
  const read = readEntries(
    { name: sheet.name, dexterity: sheet.scores.dex, entries },
    others,
    formSpeedsIn(withSource),
  )
  const abilities = sheet.abilities.map((ability) =>
    ability.source
      ? { ...(read[withSource.indexOf(ability)] as Ability), source: ability.source }
      : ability,
  )
  const isLegendary = abilities.some(({ cost }) => cost === 'legendary')
  return {
    ...sheet,
    abilities,
    legendary: isLegendary ? (sheet.legendary ?? { uses: 3 }) : undefined,
  }
}
