import { POINTS } from '@encounter-lab/content/srd/classes/metamagic.ts'
import { plural } from '@encounter-lab/lab/text/words.ts'
import { sizesOf } from '@encounter-lab/rules-5e/board/area.ts'
import { whyIllegal, whyIllegalPower } from '@encounter-lab/rules-5e/queries/legal.ts'
import { turnAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { highestFor } from '@encounter-lab/rules-5e/queries/movement/room.ts'
import { heightWithin } from '@encounter-lab/rules-5e/queries/movement/routes.ts'
import type { Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { choiceToReady } from '@encounter-lab/rules-5e/queries/question.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { ReactElement } from 'react'
import type { Selection } from './choice-preview.ts'
import { wallSizeOf } from './choice-preview.ts'
import type { Controls } from './controls.ts'
import { variantOf } from './power-groups.ts'

interface Chip {
  readonly label: string
  readonly isOn: boolean
  readonly change: Selection
}

function heightChips({ actor }: Question, { height = actor.z }: Selection): Chip[] {
  if ((actor.status.fly === 0 && !actor.flags.levitating) || actor.z < 0) return []
  const allowance = turnAllowance(actor, 1)
  const low = heightWithin(actor, allowance, 0)
  const high = heightWithin(actor, allowance, highestFor(actor))
  return Array.from({ length: high - low + 1 }, (_, above) => low + above).map((level) => ({
    label: level === 0 ? 'On the ground' : `${level * FEET_PER_SQUARE} ft up`,
    isOn: level === height,
    change: { height: level },
  }))
}

interface Parameter {
  readonly name: string
  readonly chips: readonly Chip[]
}

function metamagicLabel({ choice: { metamagic }, poolCosts }: Power, actor: Combatant): string {
  if (!metamagic) return 'No Metamagic'
  const pool = actor.compiled.poolNamed(POINTS)
  const points = poolCosts.find((cost) => cost.pool === pool)?.amount
  return points ? `${metamagic} (${plural(points, 'point')})` : metamagic
}

/** What a group's powers can differ in, by name. */
const PARAMETERS: Readonly<Record<string, (power: Power, actor: Combatant) => string>> = {
  Variant: variantOf,
  'Slot level': ({ choice: { slot } }) => (slot ? `Level ${slot}` : 'No slot'),
  Metamagic: metamagicLabel,
}

/** Those that have more than one usable value. Changing one keeps the others where it can. */
function parametersOf(question: Question, powers: readonly Power[], power: Power): Parameter[] {
  const { actor } = question
  const usable = powers.filter((one) => one === power || !whyIllegalPower(question, one))
  const differences = (one: Power): number =>
    Object.values(PARAMETERS).filter((labelOf) => labelOf(one, actor) !== labelOf(power, actor))
      .length
  const nearestFirst = usable.toSorted((one, other) => differences(one) - differences(other))
  return Object.entries(PARAMETERS)
    .map(([name, labelOf]) => ({
      name,
      chips: [...new Set(usable.map((one) => labelOf(one, actor)))].map((label) => ({
        label,
        isOn: label === labelOf(power, actor),
        change: { power: nearestFirst.find((one) => labelOf(one, actor) === label) },
      })),
    }))
    .filter(({ chips }) => chips.length > 1)
}

/** Clockwise from the north, as places in `STEP_X`. */
const FACINGS = {
  north: 3,
  'north-east': 7,
  east: 0,
  'south-east': 4,
  south: 1,
  'south-west': 5,
  west: 2,
  'north-west': 6,
}

function facingsOf({ target }: Power, selection: Selection): Parameter[] {
  if (target?.shape?.form !== 'wall') return []
  const chips = [['away', undefined] as const, ...Object.entries(FACINGS)].map(([way, facing]) => ({
    label: `Faces ${way}`,
    isOn: facing === selection.facing,
    change: { facing },
  }))
  return [{ name: 'Facing', chips }]
}

function wallSizesOf({ target }: Power, selection: Selection): Parameter[] {
  const shape = target?.shape
  if (!shape || sizesOf(shape).length < 2) return []
  const chips = sizesOf(shape).map((size) => ({
    label: shape.form === 'ring' ? `${2 * size} ft across` : `${size} ft long`,
    isOn: size === wallSizeOf(shape, selection.size),
    change: { size },
  }))
  return [{ name: 'Size', chips }]
}

function toggleChips(
  question: Question,
  power: Power,
  { isReadied, knocksOut }: Selection,
): Chip[] {
  const canReady = !whyIllegal(question, choiceToReady(power))
  return [
    ...(power.attack?.reach && question.kind !== 'target'
      ? [{ label: 'Knock out', isOn: !!knocksOut, change: { knocksOut: !knocksOut } }]
      : []),
    ...(canReady
      ? [{ label: 'Hold ready', isOn: !!isReadied, change: { isReadied: !isReadied } }]
      : []),
  ]
}

type OnPick = (chip: Chip) => void

function ChipRow({
  chips,
  onPick,
}: {
  chips: readonly Chip[]
  onPick: OnPick
}): ReactElement | null {
  if (chips.length === 0) return null
  return (
    <span>
      {chips.map((chip) => (
        <button
          key={chip.label}
          type="button"
          aria-pressed={chip.isOn}
          onClick={() => onPick(chip)}
        >
          {chip.label}
        </button>
      ))}
    </span>
  )
}

function ParameterSelect({ name, chips, onPick }: Parameter & { onPick: OnPick }): ReactElement {
  return (
    <select
      aria-label={name}
      value={chips.find(({ isOn }) => isOn)?.label}
      onChange={({ target }) => onPick(chips[target.selectedIndex] as Chip)}
    >
      {chips.map(({ label }) => (
        <option key={label}>{label}</option>
      ))}
    </select>
  )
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
  const group = powerGroups.find(({ powers }) => power && powers.includes(power))
  const isMoving = question?.kind === 'turn' || question?.kind === 'move'
  const isUsingPower = question && group && power
  const parameters = isUsingPower
    ? [
        ...parametersOf(question, group.powers, power),
        ...facingsOf(power, selection),
        ...wallSizesOf(power, selection),
      ]
    : []
  const others = isUsingPower
    ? toggleChips(question, power, selection)
    : isMoving
      ? heightChips(question, selection)
      : []
  // The bar has one line for these, so that the board keeps its size. Two sets of chips would not fit.
  const Picker = parameters.length > 1 ? ParameterSelect : ChipRow
  const pick: OnPick = ({ change }) => {
    controls.adjust({ isReadied: false, ...change })
    onChange()
  }
  return (
    <div className="option-chips">
      {parameters.map((parameter) => (
        <Picker key={parameter.name} {...parameter} onPick={pick} />
      ))}
      <ChipRow chips={others} onPick={pick} />
    </div>
  )
}
