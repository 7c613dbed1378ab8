import { useState } from 'react'
import { CheckboxField } from '../form/fields.tsx'
import '../form/form.css'
import './encounters.css'
import { classNameOf } from '@encounter-lab/content/heroes/plan.ts'
import { READY_MADE } from '@encounter-lab/content/ready-made/list.ts'
import { percent } from '@encounter-lab/lab/text/words.ts'
import type { ReactElement, ReactNode } from 'react'
import { Link } from 'wouter'
import { goblinSkirmish } from '../../content/encounters.ts'
import { fights } from '../../storage/fights.ts'
import { Scenery } from '../grid/scenery.tsx'
import { SKIRMISH_SLUG } from '../play/open-fight.ts'
import { SKIRMISH_MAP } from '../skirmish/use-scene.ts'
import { useCollection } from '../use-store.ts'

const MAX_LISTED = 4

function Unfinished(): ReactElement | null {
  useCollection(fights)
  const unfinished = fights
    .all()
    .filter(
      ({ status, isDeleted, isUntouched }) => status === 'ongoing' && !isDeleted && !isUntouched,
    )
    .slice(0, MAX_LISTED)
  if (unfinished.length === 0) return null
  return (
    <section className="unfinished">
      <h2>Carry on</h2>
      {unfinished.map(({ id, name, round }) => (
        <Link key={id} className="button" href={`/play/${id}`}>
          {name}, round {round}
        </Link>
      ))}
    </section>
  )
}

/** `problem` says why this list is shown instead of a fight, and `children` are buttons that fix it. */
export function Encounters({
  problem,
  children,
}: {
  problem?: string
  children?: ReactNode
}): ReactElement {
  const [isHard, setHard] = useState(false)
  return (
    <main className="encounters page">
      {problem && (
        <div className="open-failure" role="status">
          <p className="problem">{problem}</p>
          {children}
        </div>
      )}
      <Unfinished />
      <h2>Pick a fight</h2>
      <div className="fields">
        <CheckboxField
          label="Hard foes: Expert thinks ahead in the fifth-edition fights"
          isOn={isHard}
          onChange={setHard}
        />
      </div>
      <ul>
        <li>
          <Link href={`/new/${SKIRMISH_SLUG}`}>
            <Scenery map={SKIRMISH_MAP} />
            <h3>{goblinSkirmish.name}</h3>
            <p className="label">Simple rules</p>
            <p>Move, attack and poison. A few minutes, and nothing to learn first.</p>
          </Link>
        </li>
        {READY_MADE.map(({ slug, name, level, idea, difficulty, measured, file }) => (
          <li key={slug}>
            <Link href={`/new/${slug}${isHard ? '/expert' : ''}`}>
              <Scenery map={file.map} />
              <h3>{name}</h3>
              <p className="label" data-difficulty={difficulty}>
                Level {level} · <b>{difficulty}</b>
              </p>
              <p>{idea}</p>
              <small>
                {file.party.map(classNameOf).join(', ')}. Simulated, they win{' '}
                {percent(measured.win)}, and one is lost in {percent(measured.anyLost)}.
              </small>
            </Link>
          </li>
        ))}
      </ul>
      <Link className="button" href="/build">
        Build your own
      </Link>
    </main>
  )
}
