import type { Pack } from '@encounter-lab/content/packs/schema.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { type ReactElement, useMemo } from 'react'
import { blankEncounter } from '../../editor/encounter-path.ts'
import { HeroSheet } from './hero-sheet.tsx'
import { viewOf } from './hero-view.ts'

interface Props {
  hero: ListedCombatant
  /** Those that it came with. */
  packs?: Pack[] | undefined
  onChange: (hero: ListedCombatant) => void
}

/** For a hero that is in no encounter yet, and so has nowhere to keep a pack. */
export function LoneHeroSheet({ hero, packs, onChange }: Props): ReactElement {
  const view = useMemo(
    () => ({ ...viewOf({ ...blankEncounter(), packs }, hero), takesPacks: false }),
    [hero, packs],
  )
  return <HeroSheet view={view} onChange={(changed) => onChange(changed)} />
}
