import {
  awaitedBy,
  findMember,
  membersOf,
  nameOfListed,
} from '@encounter-lab/lab/encounter/members.ts'
import type { EncounterFile } from '@encounter-lab/lab/encounter/schema.ts'
import { type Problem, problemText } from '@encounter-lab/lab/files/input-error.ts'
import type { Side } from '@encounter-lab/tabletop/creature.ts'
import type { ReactElement } from 'react'
import { useEditor } from './editor-context.ts'

/** Names the combatant, where a file would give its place in a list. */
function problemIn(file: EncounterFile, { where, message }: Problem): string {
  const [, side, at] = /^(party|foes)(?:\[(\d+)\])?/.exec(where) ?? []
  if (side && !at && file[side as Side].length === 0)
    return side === 'party' ? 'Add someone to the party.' : 'Add some foes.'
  const combatant = side && file[side as Side][Number(at)]
  if (!combatant) return problemText({ where, message })
  const isAlone =
    where.endsWith('.arrives') && !findMember(membersOf(file), awaitedBy(combatant) ?? '')
  const cause = isAlone
    ? 'The one that it waits for is gone. Choose another in its Details.'
    : message
  return `${nameOfListed(combatant, file.creatures)}: ${cause}`
}

/** Why the encounter gives no figures. */
export function Problems(): ReactElement | null {
  const { file, problems, encounter } = useEditor()
  if (encounter?.canMeet === false)
    return (
      <p className="problem">
        The sides can’t reach each other. Draw a door in the wall between them, or erase part of it.
      </p>
    )
  const isOnlyUnfinished = problems.length === 1 && file.foes.length === 0
  return problems.length > 0 ? (
    <p className={isOnlyUnfinished ? 'hint' : 'problem'}>
      {problems.map((problem) => problemIn(file, problem)).join('\n')}
    </p>
  ) : null
}
