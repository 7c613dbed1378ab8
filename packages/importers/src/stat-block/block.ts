import type { StatBlockEntry } from './entry.ts'

export type HeaderLabel =
  | 'kind'
  | 'ac'
  | 'hp'
  | 'speed'
  | 'initiative'
  | 'scores'
  | 'saves'
  | 'skills'
  | 'vulnerabilities'
  | 'resistances'
  | 'immunities'
  | 'conditionImmunities'
  | 'gear'
  | 'senses'
  | 'languages'
  | 'cr'
  | 'proficiency'
  /** The paragraph that introduces the legendary actions. */
  | 'legendary'

/** The lines above the traits, worded as a book prints them. */
export type Header = Readonly<Partial<Record<HeaderLabel, string>>>

/** An entry that is not played, and the reason. */
export interface LeftOutEntry extends Pick<StatBlockEntry, 'title' | 'text'> {
  readonly reason: string
}

/** A stat block cut into its parts, in its author's words. Every format is mapped to this. */
export interface StatBlock {
  readonly name: string
  readonly header: Header
  readonly entries: readonly StatBlockEntry[]
  readonly leftOut?: readonly LeftOutEntry[]
  /** The edition that its format suggests. The wording of its abilities overrides this. */
  readonly edition?: 2014 | 2024
  /** Warnings for the user about anything ambiguous in the source. */
  readonly notes?: readonly string[]
}
