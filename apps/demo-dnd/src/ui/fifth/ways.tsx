import { whyIllegal, whyIllegalPower } from '@encounter-lab/rules-5e/queries/legal.ts'
import { turnAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { highestFor } from '@encounter-lab/rules-5e/queries/movement/room.ts'
import type { Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { readyChoice } from '@encounter-lab/rules-5e/queries/question.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { ReactElement } from 'react'
import type { Controls } from './controls.ts'
import { wayOf } from './menu.ts'
import type { Selection } from './plan.ts'

interface Chip {
  readonly label: string
  readonly isOn: boolean
  readonly change: Selection
}

function heightChips({ actor }: Question, { height = actor.z }: Selection): Chip[] {
  if (actor.status.fly === 0) return []
  const climb = Math.floor(turnAllowance(actor, 1).feet / FEET_PER_SQUARE)
  const [low, high] = [Math.max(0, actor.z - climb), Math.min(highestFor(actor), actor.z + climb)]
  return Array.from({ length: high - low + 1 }, (_, above) => low + above).map((level) => ({
    label: level === 0 ? 'On the ground' : `${level * FEET_PER_SQUARE} ft up`,
    isOn: level === height,
    change: { height: level },
  }))
}

/** What tells the uses of one thing apart. Each has a row of chips. */
const PARAMETERS: readonly ((power: Power) => string)[] = [
  wayOf,
  ({ choice: { slot } }) => (slot ? `Level ${slot}` : 'No slot'),
  ({ choice: { metamagic } }) => metamagic ?? 'No Metamagic',
]

function powerChips(
  question: Question,
  powers: readonly Power[],
  power: Power,
  { isReadied, spares }: Selection,
): Chip[][] {
  const usable = powers.filter((one) => one === power || !whyIllegalPower(question, one))
  const differences = (one: Power): number =>
    PARAMETERS.filter((labelOf) => labelOf(one) !== labelOf(power)).length
  const nearestFirst = usable.toSorted((one, other) => differences(one) - differences(other))
  const rows = PARAMETERS.map((labelOf) =>
    [...new Set(usable.map(labelOf))].map(
      (label): Chip => ({
        label,
        isOn: label === labelOf(power),
        change: { power: nearestFirst.find((one) => labelOf(one) === label) },
      }),
    ),
  )
  const canReady = !whyIllegal(question, readyChoice(power))
  const toggles = [
    ...(power.attack?.reach
      ? [{ label: 'Knock out', isOn: !!spares, change: { spares: !spares } }]
      : []),
    ...(canReady
      ? [{ label: 'Hold ready', isOn: !!isReadied, change: { isReadied: !isReadied } }]
      : []),
  ]
  return [...rows.filter((chips) => chips.length > 1), toggles]
}

/** The ways to use what is chosen: its slot, its variants and a flier's height. */
export function Ways({
  controls,
  onChange,
}: {
  controls: Controls
  onChange: () => void
}): ReactElement {
  const { question, selection, entries } = controls
  const { power } = selection
  const entry = entries.find(({ powers }) => power && powers.includes(power))
  const isMoving = question?.kind === 'turn' || question?.kind === 'move'
  const rows =
    question && entry && power
      ? powerChips(question, entry.powers, power, selection)
      : [isMoving ? heightChips(question, selection) : []]
  return (
    <div className="ways">
      {rows
        .filter((chips) => chips.length > 0)
        .map((chips) => (
          <span key={chips[0]?.label}>
            {chips.map(({ label, isOn, change }) => (
              <button
                key={label}
                type="button"
                aria-pressed={isOn}
                onClick={() => {
                  controls.adjust({ isReadied: false, ...change })
                  onChange()
                }}
              >
                {label}
              </button>
            ))}
          </span>
        ))}
    </div>
  )
}
