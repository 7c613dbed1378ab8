import type { Details, Rate, Results } from '@encounter-lab/lab/api/types.ts'
import { percent, plural } from '@encounter-lab/lab/text/words.ts'
import type { Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { ReactElement } from 'react'
import { Portrait } from '../creature/portrait.tsx'
import { creatureIcon } from '../fifth/icons/creatures.ts'
import { Bar } from './bar.tsx'

const rangeOf = ({ low, high }: Rate): string => `${percent(low)} to ${percent(high)}`

export function HeroRisks({
  results,
  baseline,
  setup,
}: {
  results: Results
  baseline: Results | undefined
  setup: Setup
}): ReactElement {
  return (
    <section className="panel">
      <h2>Risk by hero</h2>
      <table className="bars" aria-label="Risk by hero">
        <thead>
          <tr>
            <th>Hero</th>
            <th>Goes down</th>
            <th>Is lost</th>
          </tr>
        </thead>
        <tbody>
          {results.heroes.map((hero, index) => {
            const before = baseline?.heroes.find(({ name }) => name === hero.name)
            return (
              <tr key={hero.name}>
                <th scope="row">
                  <span>
                    <Portrait
                      token={{
                        icon: creatureIcon(
                          setup.sheets[setup.entrants[index]?.sheet ?? 0] as Sheet,
                        ),
                        side: 'party',
                      }}
                    />
                    {hero.name}
                  </span>
                </th>
                {(['down', 'lost'] as const).map((figure) => (
                  <td key={figure}>
                    <Bar share={hero[figure].rate} tone={figure === 'down' ? 'risk' : 'death'} />{' '}
                    <small>
                      {before ? `was ${percent(before[figure].rate)}` : rangeOf(hero[figure])}
                    </small>
                    {figure === 'lost' && hero.death.rate < hero.lost.rate && (
                      <small className="deaths"> Dies in {percent(hero.death.rate)}</small>
                    )}
                  </td>
                ))}
              </tr>
            )
          })}
        </tbody>
      </table>
      <p className="hint">Lost means dead, or gone for good: petrified or made a monster.</p>
    </section>
  )
}

/** Later rounds share the last column. */
const MAX_COLUMNS = 14

export function RoundsChart({ results: { rounds, runs } }: { results: Results }): ReactElement {
  const last = Math.min(rounds.max, rounds.min + MAX_COLUMNS - 1)
  const columns = Array.from({ length: last - rounds.min + 1 }, (_, index) => {
    const round = rounds.min + index
    const counts = rounds.counts.filter((one) => Math.min(one.round, last) === round)
    const total = (key: 'fights' | 'wipes'): number =>
      counts.reduce((sum, one) => sum + one[key], 0)
    return {
      label: `${round}${round === last && last < rounds.max ? '+' : ''}`,
      fights: total('fights'),
      wipes: total('wipes'),
    }
  })
  const most = Math.max(...columns.map(({ fights }) => fights))
  return (
    <section className="panel rounds">
      <h2>Rounds to the end</h2>
      <ol>
        {columns.map(({ label, fights, wipes }) => {
          const text = `Round ${label}: ${percent(fights / runs)} of fights end, and ${percent(wipes / runs)} in a wipe`
          return (
            <li key={label} title={text}>
              <span className="visually-hidden">{text}</span>
              <span className="wiped" style={{ height: `${(88 * wipes) / most}%` }} />
              <span className="won" style={{ height: `${(88 * (fights - wipes)) / most}%` }} />
              <small aria-hidden="true">{label}</small>
            </li>
          )
        })}
      </ol>
      <p className="hint">The striped tops are wipes.</p>
    </section>
  )
}

const MAX_CAUSES = 6

export function KnockoutCauses({ details }: { details: Details | undefined }): ReactElement {
  return (
    <section className="panel">
      <h2>What fells heroes</h2>
      <table className="bars" aria-label="What fells heroes">
        <tbody>
          {details?.fellers.slice(0, MAX_CAUSES).map(({ name, share }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>
                <Bar share={share} tone="death" />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="hint">
        {details
          ? `${plural(details.falls, 'fall')} in the first ${plural(details.runs, 'fight')}: dropped to 0 HP, petrified or made a monster.`
          : 'Simulating…'}
      </p>
    </section>
  )
}

/** Less than this would round to 0.0. */
const MIN_SPENT_SHOWN = 0.05

export function DamageAndResources({ details }: { details: Details }): ReactElement {
  return (
    <section className="panel">
      <h2>Damage and resources, on average</h2>
      <table className="plain" aria-label="Damage and resources">
        <thead>
          <tr>
            <th>Creature</th>
            <th>Deals</th>
            <th>Takes</th>
            <th>Spends</th>
          </tr>
        </thead>
        <tbody>
          {details.combatants.map(({ name, side, dealt, taken, spent }) => (
            <tr key={name} data-side={side}>
              <th scope="row">{name}</th>
              <td>{dealt.toFixed(0)}</td>
              <td>{taken.toFixed(0)}</td>
              <td className="hint">
                {spent
                  .filter(({ mean }) => mean >= MIN_SPENT_SHOWN)
                  .map((pool) => `${pool.name} ${pool.mean.toFixed(1)} of ${pool.of}`)
                  .join(' · ')}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}
