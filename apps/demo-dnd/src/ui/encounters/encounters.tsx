import './encounters.css'
import { type ReactElement, useEffect, useState } from 'react'
import { goblinSkirmish } from '../../content/encounters.ts'
import { READY_MADE } from '../../content/ready-made/list.ts'
import { percent } from '../../formats/words.ts'
import type { StoredFight } from '../../storage/database.ts'
import { listFights } from '../../storage/fights.ts'
import { Scenery } from '../grid/scenery.tsx'
import { SKIRMISH_SLUG } from '../shell/table.ts'
import { SKIRMISH_MAP } from '../skirmish/use-scene.ts'

const MOST_LISTED = 4

function Unfinished(): ReactElement | null {
  const [fights, setFights] = useState<StoredFight[]>([])
  useEffect(() => {
    // Without storage there are none, and Play says so.
    listFights().then(setFights, () => undefined)
  }, [])
  const unfinished = fights
    .filter(({ status, isDeleted }) => status === 'ongoing' && !isDeleted)
    .slice(0, MOST_LISTED)
  if (unfinished.length === 0) return null
  return (
    <section className="unfinished">
      <h2>Carry on</h2>
      {unfinished.map(({ id, name, round }) => (
        <a key={id} className="button" href={`#/play/${id}`}>
          {name}, round {round}
        </a>
      ))}
    </section>
  )
}

export function Encounters(): ReactElement {
  return (
    <main className="encounters page">
      <Unfinished />
      <h2>Pick a fight</h2>
      <ul>
        <li>
          <a href={`#/new/${SKIRMISH_SLUG}`}>
            <Scenery map={SKIRMISH_MAP} />
            <h3>{goblinSkirmish.name}</h3>
            <p className="label">Simple rules</p>
            <p>Move, attack and poison. A few minutes, and nothing to learn first.</p>
          </a>
        </li>
        {READY_MADE.map(({ slug, name, level, idea, difficulty, measured, file }) => (
          <li key={slug}>
            <a href={`#/new/${slug}`}>
              <Scenery map={file.map} />
              <h3>{name}</h3>
              <p className="label" data-difficulty={difficulty}>
                Level {level} · <b>{difficulty}</b>
              </p>
              <p>{idea}</p>
              <small>
                {file.party.map((hero) => hero.class).join(', ')}. Simulated, they win{' '}
                {percent(measured.win)}, and one dies in {percent(measured.anyDeath)}.
              </small>
            </a>
          </li>
        ))}
      </ul>
      <a className="button" href="#/build">
        Build your own
      </a>
    </main>
  )
}
