import { whyIllegal, whyIllegalPower } from '@encounter-lab/rules-5e/queries/legal.ts'
import { turnAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { highestFor } from '@encounter-lab/rules-5e/queries/movement/room.ts'
import type { Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { readyChoice } from '@encounter-lab/rules-5e/queries/question.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { ReactElement } from 'react'
import type { Selection } from './choice-preview.ts'
import type { Controls } from './controls.ts'
import { variantOf } from './power-groups.ts'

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

/** The parameters in which a group's powers differ. Each has a row of chips. */
const PARAMETERS: readonly ((power: Power) => string)[] = [
  variantOf,
  ({ choice: { slot } }) => (slot ? `Level ${slot}` : 'No slot'),
  ({ choice: { metamagic } }) => metamagic ?? 'No Metamagic',
]

function powerChips(
  question: Question,
  powers: readonly Power[],
  power: Power,
  { isReadied, knocksOut }: Selection,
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
      ? [{ label: 'Knock out', isOn: !!knocksOut, change: { knocksOut: !knocksOut } }]
      : []),
    ...(canReady
      ? [{ label: 'Hold ready', isOn: !!isReadied, change: { isReadied: !isReadied } }]
      : []),
  ]
  return [...rows.filter((chips) => chips.length > 1), toggles]
}

/** The selected power's variant, slot level and Metamagic, or else a flier's height. */
export function OptionChips({
  controls,
  onChange,
}: {
  controls: Controls
  onChange: () => void
}): ReactElement {
  const { question, selection, powerGroups } = controls
  const { power } = selection
  const powerGroup = powerGroups.find(({ powers }) => power && powers.includes(power))
  const isMoving = question?.kind === 'turn' || question?.kind === 'move'
  const rows =
    question && powerGroup && power
      ? powerChips(question, powerGroup.powers, power, selection)
      : [isMoving ? heightChips(question, selection) : []]
  return (
    <div className="option-chips">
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
