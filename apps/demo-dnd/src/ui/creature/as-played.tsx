import './creature.css'
import { gapSentencesOf, roundDamageText } from '@encounter-lab/lab/text/gaps.ts'
import { plural } from '@encounter-lab/lab/text/words.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Side } from '@encounter-lab/tabletop/creature.ts'
import type { ReactElement, ReactNode } from 'react'

function itemsOf(lines: readonly string[]): ReactElement[] {
  return [...new Set(lines)].map((line) => <li key={line}>{line}</li>)
}

/** What could change the answer. */
export function MajorCaveats({ lines }: { lines: readonly string[] }): ReactNode {
  return lines.length > 0 && <ul className="major-caveats">{itemsOf(lines)}</ul>
}

export function MinorCaveats({ lines }: { lines: readonly string[] }): ReactNode {
  return (
    lines.length > 0 && (
      <details className="minor-caveats">
        <summary>{plural(lines.length, 'minor caveat')}</summary>
        <ul>{itemsOf(lines)}</ul>
      </details>
    )
  )
}

interface Props {
  /** With its spells filled in. */
  sheet: Sheet
  side?: Side
  /** A hero has no CR to compare with. Its editor measures its damage. */
  isHero?: boolean
}

/** All that is not played of a creature. */
export function SheetCaveats({ sheet, side = 'foes' }: Props): ReactElement {
  const { major, minor } = gapSentencesOf(sheet, side)
  return (
    <>
      <MajorCaveats lines={major} />
      <MinorCaveats lines={minor} />
    </>
  )
}

/** For a row of a list: the one gap that could change the answer most. */
export function MainCaveat({ sheet, side = 'foes' }: Props): ReactNode {
  const [first] = gapSentencesOf(sheet, side).major
  return first && <span className="main-caveat">{first}</span>
}

/** How near the creature that is played comes to the real one. */
export function AsPlayed({ sheet, side, isHero }: Props): ReactElement {
  return (
    <div className="as-played">
      {!isHero && (
        <p>
          <b>Damage a round:</b> {roundDamageText(sheet)}{' '}
          <small>It counts every attack as a hit, over 3 rounds, with 2 foes in an area.</small>
        </p>
      )}
      <SheetCaveats sheet={sheet} side={side} />
    </div>
  )
}
