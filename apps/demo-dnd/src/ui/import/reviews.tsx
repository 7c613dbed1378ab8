import type { ImportedMap } from '@encounter-lab/importers/maps/imported-map.ts'
import { heroNotes, heroText, mapText } from '@encounter-lab/importers/summary.ts'
import { nameOfListed } from '@encounter-lab/lab/encounter/members.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { sheetOf } from '@encounter-lab/lab/encounter/sheets.ts'
import { headcount } from '@encounter-lab/lab/encounter/variants.ts'
import { contentsText } from '@encounter-lab/lab/heroes/own-packs.ts'
import { crText } from '@encounter-lab/lab/text/abilities/creature.ts'
import { briefDamageText, farText, gapSentencesOf } from '@encounter-lab/lab/text/gaps.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { isFullyAutomated } from '@encounter-lab/rules-5e/schema/support.ts'
import { Fragment, type ReactElement, useState } from 'react'
import { withSpellsResolved } from '../build/bestiary-search.ts'
import { supportText } from '../build/combatant-edits.ts'
import { CreatureForm } from '../build/creature-editor.tsx'
import { LoneHeroSheet } from '../build/hero/lone-hero-sheet.tsx'
import { AbilityList } from '../creature/ability-list.tsx'
import { AsPlayed, MajorCaveats } from '../creature/as-played.tsx'
import { TextField } from '../form/fields.tsx'
import { MapReview } from '../maps/map-review.tsx'
import { type InboxEntry, inbox } from './inbox.ts'
import { ReviewCard } from './review-card.tsx'

interface Props<Kind extends InboxEntry['kind']> {
  entry: InboxEntry<Kind>
  startsOpen: boolean
}

function Source({ lines }: { lines: readonly (readonly string[])[] }): ReactElement {
  return (
    <dl className="source">
      {lines.map(([label, text]) => (
        <Fragment key={`${label} ${text}`}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </Fragment>
      ))}
    </dl>
  )
}

const MOST_CONCERNS = 3

/** Why a folded card needs a look. */
function Concerns({ sheet }: { sheet: Sheet }): ReactElement {
  const { major } = gapSentencesOf(sheet, 'foes')
  const more = major.length - MOST_CONCERNS
  const lines = [
    ...major.slice(0, MOST_CONCERNS),
    more > 0 ? `And ${more} more that could change the answer.` : '',
    farText(sheet),
  ]
  return <MajorCaveats lines={lines.filter(Boolean)} />
}

export function CreatureReview({ entry, startsOpen }: Props<'creatures'>): ReactElement {
  const item = entry.value
  const { sheet, header, notes } = item
  const resolved = withSpellsResolved(sheet)
  const isAutomated = isFullyAutomated(resolved)
  const facts = [
    `${sheet.edition ?? 2024} rules`,
    `CR ${crText(sheet.cr)}`,
    `AC ${sheet.ac}`,
    `${sheet.hp} HP`,
    briefDamageText(resolved),
    isAutomated && supportText(resolved),
  ]
  return (
    <ReviewCard
      name={sheet.name}
      about={facts.filter(Boolean).join(' · ')}
      warning={isAutomated ? undefined : supportText(resolved)}
      lead={(isOpen) => (isOpen ? <AsPlayed sheet={resolved} /> : <Concerns sheet={resolved} />)}
      {...{ notes, startsOpen }}
      entry={entry}
    >
      {() => (
        <CreatureForm
          sheet={sheet}
          beside={header.length > 0 && <Source lines={header} />}
          onChange={(changed) => inbox.change(entry, { ...item, sheet: changed })}
        />
      )}
    </ReviewCard>
  )
}

export function HeroReview({ entry, startsOpen }: Props<'heroes'>): ReactElement {
  const item = entry.value
  const [problem, setProblem] = useState<string>()
  // What an earlier release left in the inbox has no `missing`.
  const { listed: combatant, packs, missing = [], source } = item
  const lines = heroNotes({ missing, notes: item.notes })
  const notes = [...lines.missing, ...lines.others]
  const change = (changed: ListedCombatant): void => {
    try {
      sheetOf(changed, { packs })
      inbox.change(entry, { ...item, listed: changed })
      setProblem(undefined)
    } catch (error) {
      setProblem(`That change can’t be made. ${(error as Error).message.replace(/^\S+: /, '')}`)
    }
  }
  const form = (): ReactElement => {
    const sheet = sheetOf(combatant, { packs })
    return (
      <>
        <div role="alert">{problem && <p className="problem">{problem}</p>}</div>
        <div className="columns">
          <Source lines={source.split('\n').map((line) => line.split(/: (.*)/))} />
          <LoneHeroSheet hero={combatant} packs={packs} onChange={change} />
        </div>
        <details>
          <summary>Its abilities</summary>
          <AbilityList sheet={sheet} />
        </details>
      </>
    )
  }
  return (
    <ReviewCard
      name={nameOfListed(combatant)}
      about={heroText(item)}
      warning={missing.length > 0 ? `${missing.length} missing` : undefined}
      {...{ notes, startsOpen }}
      entry={entry}
    >
      {form}
    </ReviewCard>
  )
}

export function MapCard({ entry, startsOpen }: Props<'maps'>): ReactElement {
  const item = entry.value
  const change = (changed: ImportedMap): void => inbox.change(entry, changed)
  return (
    <ReviewCard
      name={item.name}
      about={mapText(item.map)}
      notes={item.notes}
      startsOpen={startsOpen}
      entry={entry}
    >
      {() => (
        <>
          <div className="fields">
            <TextField
              label="Name"
              value={item.name}
              onChange={(name) => name && change({ ...item, name })}
            />
          </div>
          <MapReview imported={item} onChange={change} />
        </>
      )}
    </ReviewCard>
  )
}

export function PackReview({ entry }: { entry: InboxEntry<'packs'> }): ReactElement {
  const about = `A pack: ${contentsText(entry.value)}`
  return (
    <ReviewCard name={entry.value.name} about={about} notes={[]} startsOpen={false} entry={entry} />
  )
}

export function EncounterReview({ entry }: { entry: InboxEntry<'encounters'> }): ReactElement {
  const { name, party, foes } = entry.value.file
  return (
    <ReviewCard
      name={name}
      about={`An encounter of ${headcount(party)} against ${headcount(foes)}`}
      notes={[]}
      startsOpen={false}
      entry={entry}
    />
  )
}
