import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Speeds } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { oneLine } from './plain.ts'
import { readEntries } from './read.ts'

/** The line of speeds is not kept, so what it said of each shape is taken from the last reading. */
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

/** Reads anew each ability that keeps its words, since one may name another, or the creature. */
export function reread(sheet: Sheet): Sheet {
  const worded = sheet.abilities.filter(({ source }) => source)
  const entries = worded.map(({ cost, source }) => ({
    cost: cost === 'free' ? 'passive' : cost,
    title: oneLine(source?.title ?? ''),
    text: oneLine(source?.text ?? ''),
  }))
  const others = sheet.abilities.filter(({ source }) => !source)
  const read = readEntries({ name: sheet.name, entries }, others, formSpeedsIn(worded))
  const abilities = sheet.abilities.map((ability) =>
    ability.source
      ? { ...(read[worded.indexOf(ability)] as Ability), source: ability.source }
      : ability,
  )
  const isLegendary = abilities.some(({ cost }) => cost === 'legendary')
  return {
    ...sheet,
    abilities,
    legendary: isLegendary ? (sheet.legendary ?? { uses: 3 }) : undefined,
  }
}
