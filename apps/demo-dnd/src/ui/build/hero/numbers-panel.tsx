import { levelOf } from '@encounter-lab/content/heroes/plan.ts'
import { withTotals } from '@encounter-lab/lab/encounter/totals.ts'
import { sheetIn } from '@encounter-lab/lab/encounter/variants.ts'
import type { PaperNumbers } from '@encounter-lab/lab/heroes/paper-numbers.ts'
import { PRACTICE_ROUNDS, targetOf } from '@encounter-lab/lab/heroes/practice.ts'
import { capitalized, listText, signed } from '@encounter-lab/lab/text/words.ts'
import { SCORES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { type ReactElement, useMemo, useState } from 'react'
import { ArmorAndHitPoints, RaisedArmorHint } from '../combatant-numbers.tsx'
import { type HeroProps, type HeroView, numbersOf } from './hero-view.ts'
import { MOST_RUNS, useRoundDamage } from './use-round-damage.ts'

function Figures({
  figures,
}: {
  figures: readonly (readonly [string, string | number])[]
}): ReactElement {
  return (
    <dl className="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}

function RollsAndSlots({ attacks, saves, spellDcs, slots }: PaperNumbers): ReactElement {
  const slotFigures = slots.flatMap((count, at) =>
    count > 0 ? [[`Level ${at + 1}`, count] as const] : [],
  )
  return (
    <>
      <table aria-label="Attacks">
        <thead>
          <tr>
            <th>Attack</th>
            <th>Hit or DC</th>
            <th>Damage</th>
          </tr>
        </thead>
        <tbody>
          {attacks.map(({ name, times, roll, damage }) => (
            <tr key={name}>
              <th scope="row">{times > 1 ? `${name} ×${times}` : name}</th>
              <td>{roll}</td>
              <td>{damage}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <fieldset>
        <legend>Saves</legend>
        <Figures figures={SCORES.map((score) => [capitalized(score), signed(saves[score])])} />
      </fieldset>
      {spellDcs.length + slotFigures.length > 0 && (
        <fieldset>
          <legend>Spell DC and slots</legend>
          <Figures figures={[['DC', spellDcs.join(' / ') || '–'], ...slotFigures]} />
        </fieldset>
      )}
    </>
  )
}

/** What it would have without the numbers that were typed, where those differ. */
function untypedText({ file, hero, sheet }: HeroView): string {
  const { ac, hp, ...overrides } = hero.overrides ?? {}
  if (!sheet || (ac === undefined && hp === undefined)) return ''
  const built = withTotals(sheetIn(file, { ...hero, overrides }), hero.running)
  return listText([
    ...(ac !== undefined && ac !== built.ac ? [`AC ${built.ac}`] : []),
    ...(hp !== undefined && hp !== built.hp ? [`${built.hp} hit points`] : []),
  ])
}

/** The final numbers, to check against the paper. A phone shows the first line until it is asked for more. */
export function NumbersPanel({ view, onChange }: HeroProps): ReactElement {
  const { file, hero, sheet } = view
  const [isOpen, setOpen] = useState(false)
  const numbers = numbersOf(view)
  const untyped = useMemo(() => untypedText(view), [view])
  const damage = useRoundDamage(hero, file)
  const { cr, ac, save } = targetOf(levelOf(hero))
  const damageText = (amount: number | undefined): string =>
    amount?.toFixed(0) ?? (numbers ? '…' : '–')
  return (
    <fieldset className="hero-numbers" aria-label="Final numbers" data-open={isOpen}>
      <div className="fields">
        <ArmorAndHitPoints combatant={hero} sheet={sheet} onChange={onChange} />
        <Figures figures={[['Damage a round', damageText(damage?.allOut)]]} />
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Rolls
        </button>
      </div>
      <div className="more">
        <p className="hint">
          {untyped
            ? `What you typed counts. Left to itself, it would have ${untyped}.`
            : 'Type the paper’s AC or hit points to use those.'}
        </p>
        <RaisedArmorHint combatant={hero} sheet={sheet} />
        {numbers && <RollsAndSlots {...numbers} />}
        <p className="hint" hidden={!numbers}>
          It deals <b>{damageText(damage?.allOut)}</b> a round with its slots and other limited
          uses, and <b>{damageText(damage?.atWill)}</b> without, over {damage?.runs ?? MOST_RUNS}{' '}
          simulated fights of {PRACTICE_ROUNDS} rounds. The one target stands idle beside an ally of
          the hero’s, with AC {ac} and {signed(save)} to saves: the bestiary’s median around CR {cr}
          .
        </p>
      </div>
    </fieldset>
  )
}
