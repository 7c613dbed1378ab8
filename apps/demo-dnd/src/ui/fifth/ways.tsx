import { whyIllegal, whyIllegalPower } from '@encounter-lab/rules-5e/queries/legal.ts'
import { turnAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { highestFor } from '@encounter-lab/rules-5e/queries/movement/room.ts'
import type { Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { ReactElement } from 'react'
import type { Controls } from './controls.ts'
import { slotOf, wayOf } from './menu.ts'
import type { Selection } from './plan.ts'

interface Chip {
  readonly label: string
  readonly isOn: boolean
  readonly change: Selection
  readonly refusal?: string | undefined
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

function powerChips(
  question: Question,
  powers: readonly Power[],
  power: Power,
  { isReadied, spares }: Selection,
): Chip[][] {
  const usable = powers.filter((one) => one === power || !whyIllegalPower(question, one))
  const ways = [...new Set(usable.map(wayOf))].map((way): Chip => {
    const alike = usable.filter((one) => wayOf(one) === way)
    return {
      label: way,
      isOn: way === wayOf(power),
      change: { power: alike.find((one) => slotOf(one) === slotOf(power)) ?? alike[0] },
    }
  })
  const levels = powers
    .filter((one) => slotOf(one) && wayOf(one) === wayOf(power))
    .map(
      (one): Chip => ({
        label: `Level ${slotOf(one)}`,
        isOn: one === power,
        change: { power: one },
        refusal: whyIllegalPower(question, one),
      }),
    )
  const canReady = !whyIllegal(question, { kind: 'ready', power: power.id })
  const toggles = [
    ...(power.attack?.reach
      ? [{ label: 'Knock out', isOn: !!spares, change: { spares: !spares } }]
      : []),
    ...(canReady
      ? [{ label: 'Hold ready', isOn: !!isReadied, change: { isReadied: !isReadied } }]
      : []),
  ]
  return [ways.length > 1 ? ways : [], levels.length > 1 ? levels : [], toggles]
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
            {chips.map(({ label, isOn, change, refusal }) => (
              <button
                key={label}
                type="button"
                aria-pressed={isOn}
                disabled={!!refusal && !isOn}
                title={refusal}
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
