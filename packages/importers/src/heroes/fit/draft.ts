import { type TakenClass, takenClassesOf } from '@encounter-lab/content/heroes/classes.ts'
import { featuresOf, type GainedFeature } from '@encounter-lab/content/heroes/features.ts'
import { mainOf } from '@encounter-lab/content/heroes/plan.ts'
import type { Content } from '@encounter-lab/content/packs/content.ts'
import type { Feature, Pack } from '@encounter-lab/content/packs/schema.ts'
import { contentWith, reportingPackErrors } from '@encounter-lab/lab/encounter/packs.ts'
import type { ListedCombatant, Note } from '@encounter-lab/lab/encounter/schema.ts'
import { sheetOf } from '@encounter-lab/lab/encounter/sheets.ts'
import { quoted } from '@encounter-lab/lab/files/input-error.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import type { GivenItem } from '../facts.ts'
import { namesText } from '../names.ts'

export const MISSING_KINDS = ['class', 'subclass', 'feat', 'species', 'spell', 'item'] as const

/** Something that a hero's source names and the fight lacks, under the source's name for it. */
export interface Missing {
  readonly kind: (typeof MISSING_KINDS)[number]
  readonly name: string
}

/** An imported hero while it is matched to the content. */
export class HeroDraft {
  readonly content: Content
  readonly listed: ListedCombatant = {}
  readonly notes: Note[] = []
  /** Notes that are shown once, at the import, and not kept. */
  readonly remarks: string[] = []
  isClassGuessed = false
  /** Magic items that no pack has. They become features of its own. */
  readonly unknownItems: GivenItem[] = []
  private readonly packs: Pack[] | undefined
  /** One with an `ability` is missing only if the built hero's ability of that name is not played. */
  private readonly lacks: (Missing & { readonly ability?: string })[] = []

  constructor(packs?: readonly Pack[]) {
    this.packs = packs as Pack[] | undefined
    this.content = contentWith(packs)
  }

  get classes(): TakenClass[] {
    return takenClassesOf(this.listed, this.content)
  }

  get mainClass(): TakenClass {
    return mainOf(this.classes)
  }

  /** Those that it has so far, with these changes. */
  features(changes?: ListedCombatant): GainedFeature[] {
    return reportingPackErrors(() => featuresOf({ ...this.listed, ...changes }, this.content))
  }

  /** The hero so far, with these changes. */
  sheet(changes?: ListedCombatant): Sheet {
    return sheetOf({ ...this.listed, ...changes }, { packs: this.packs })
  }

  add(key: 'feats' | 'options' | 'items', name: string): void {
    const names = this.listed[key] ?? []
    if (key === 'items' || !names.includes(name)) this.listed[key] = [...names, name]
  }

  addFeature(feature: Feature): void {
    this.listed.features = [...(this.listed.features ?? []), feature]
  }

  note(text: string, standIn?: Note['standIn']): void {
    this.notes.push({ text, standIn })
  }

  leaveOut(what: string, names: readonly string[], standIn?: Note['standIn']): void {
    if (names.length > 0) this.note(`${what} left out: ${namesText(names)}.`, standIn)
  }

  remarkOnReading(given: string, name: string): void {
    this.remarks.push(`${quoted(given)} is read as ${name}.`)
  }

  miss(kind: Missing['kind'], name: string): void {
    this.lacks.push({ kind, name })
  }

  missUnlessPlayed(kind: Missing['kind'], name: string, ability: string): void {
    this.lacks.push({ kind, name, ability })
  }

  isMissing(kind: Missing['kind'], name?: string): boolean {
    return this.lacks.some((one) => one.kind === kind && (name ?? one.name) === one.name)
  }

  missingFrom({ abilities }: Sheet): Missing[] {
    const ignored = abilities.filter((one) => supportOf(one).level === 'ignored')
    const all = this.lacks
      .filter(({ ability }) => !ability || ignored.some(({ name }) => name === ability))
      .map(({ kind, name }): [string, Missing] => [`${kind} ${name}`, { kind, name }])
    return [...new Map(all).values()].sort(
      (one, other) => MISSING_KINDS.indexOf(one.kind) - MISSING_KINDS.indexOf(other.kind),
    )
  }
}
