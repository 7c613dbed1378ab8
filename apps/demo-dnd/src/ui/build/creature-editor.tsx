import { type ReactElement, useState } from 'react'
import { CHALLENGE_RATINGS, xpOf } from '../../content/budget.ts'
import { withSpells } from '../../content/spells/innate.ts'
import { crText } from '../../formats/describe/creature.ts'
import { sheet as sheetSchema } from '../../formats/encounter/sheet-schema.ts'
import { conform } from '../../formats/json.ts'
import { keyOf, refuse } from '../../formats/refusal.ts'
import { reread } from '../../formats/stat-block/reread.ts'
import { capitalized } from '../../formats/words.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import type { Score } from '../../rules/fifth/vocabulary/terms.ts'
import {
  CONDITIONS,
  CREATURE_TYPES,
  DAMAGE_TYPES,
  modifierOf,
  proficiencyOf,
  SCORES,
  SIZES,
} from '../../rules/fifth/vocabulary/terms.ts'
import { Dialog } from '../dialog.tsx'
import { binder } from '../form/bound.ts'
import { PickField, TagsField, TextField } from '../form/fields.tsx'
import { NumberField } from '../form/number-field.tsx'
import { AbilityEditor } from './ability-editor.tsx'
import { TEMPLATES } from './ability-templates.ts'

export function blankCreature(): Sheet {
  const each = (value: number): Sheet['scores'] => ({
    str: value,
    dex: value,
    con: value,
    int: value,
    wis: value,
    cha: value,
  })
  const numbers = {
    cr: 1,
    xp: xpOf(1),
    proficiency: 2,
    ac: 13,
    hp: 30,
    initiative: 0,
    speeds: { walk: 30 },
    scores: each(10),
    saves: each(0),
  }
  return reread({
    name: 'New creature',
    size: 'medium',
    types: ['monstrosity'],
    ...numbers,
    abilities: [TEMPLATES['Melee attack']([])],
  })
}

/** A save keeps whatever it had on top of its score's modifier, and so does initiative. */
function withScore(sheet: Sheet, score: Score, value: number): Sheet {
  const gain = modifierOf(value) - modifierOf(sheet.scores[score])
  const initiative = sheet.initiative + (score === 'dex' ? gain : 0)
  return {
    ...sheet,
    initiative,
    scores: { ...sheet.scores, [score]: value },
    saves: { ...sheet.saves, [score]: sheet.saves[score] + gain },
  }
}

interface Props {
  sheet: Sheet
  /** Names that it can't take. */
  taken?: readonly string[]
  onChange: (sheet: Sheet) => void
  onClose: () => void
}

export function CreatureEditor({ sheet, taken = [], onChange, onClose }: Props): ReactElement {
  const [problem, setProblem] = useState<string>()
  const change = (changed: Sheet): void => {
    try {
      if (taken.some((name) => keyOf(name) === keyOf(changed.name)))
        refuse('', 'Another creature in this encounter has that name.')
      onChange(conform(sheetSchema, reread(changed)))
      setProblem(undefined)
    } catch (error) {
      setProblem(`That change can’t be made. ${(error as Error).message}`)
    }
  }
  const bound = binder(sheet, change)
  const needed = <Key extends 'ac' | 'hp' | 'initiative'>(
    key: Key,
  ): Pick<ReturnType<typeof bound<Key>>, 'value' | 'onChange'> => ({
    value: bound(key).value,
    onChange: bound(key).onChange,
  })
  const senses = binder(sheet.senses ?? {}, bound('senses').onChange)
  const { abilities, speeds, legendary } = sheet
  const { abilities: resolved } = withSpells(sheet)
  return (
    <Dialog className="editor" title={sheet.name} onClose={onClose}>
      <div role="alert">{problem && <p className="problem">{problem}</p>}</div>
      <div className="fields">
        <TextField
          label="Name"
          value={sheet.name}
          onChange={(name) => name && change({ ...sheet, name })}
        />
        <PickField label="Size" options={SIZES} {...bound('size')} />
        <PickField
          label="Type"
          options={CREATURE_TYPES}
          value={sheet.types[0]}
          onChange={(type) => change({ ...sheet, types: [type, ...sheet.types.slice(1)] })}
        />
        <PickField
          label="CR"
          options={CHALLENGE_RATINGS}
          textOf={crText}
          value={sheet.cr}
          onChange={(cr) => change({ ...sheet, cr, xp: xpOf(cr), proficiency: proficiencyOf(cr) })}
        />
      </div>
      <div className="fields">
        <NumberField label="AC" min={0} max={100} {...needed('ac')} />
        <NumberField label="Hit points" min={1} max={100_000} {...needed('hp')} />
        <NumberField label="Initiative" min={-100} max={100} {...needed('initiative')} />
        <NumberField
          label="Speed"
          min={0}
          max={1000}
          value={speeds.walk}
          onChange={(walk) => change({ ...sheet, speeds: { ...speeds, walk } })}
        />
        <NumberField
          label="Fly"
          min={0}
          max={1000}
          {...binder(speeds, bound('speeds').onChange)('fly')}
        />
        <NumberField label="Darkvision" min={0} max={1000} {...senses('darkvision')} />
        <NumberField label="Blindsight" min={0} max={1000} {...senses('blindsight')} />
        {legendary && (
          <NumberField
            label="Legendary uses"
            min={1}
            max={20}
            value={legendary.uses}
            onChange={(uses) => change({ ...sheet, legendary: { ...legendary, uses } })}
          />
        )}
      </div>
      <div className="fields">
        {SCORES.map((score) => (
          <NumberField
            key={score}
            label={capitalized(score)}
            min={1}
            max={30}
            value={sheet.scores[score]}
            onChange={(value) => change(withScore(sheet, score, value))}
          />
        ))}
      </div>
      <div className="fields">
        {SCORES.map((score) => (
          <NumberField
            key={score}
            label={`${capitalized(score)} save`}
            min={-100}
            max={100}
            value={sheet.saves[score]}
            onChange={(value) => change({ ...sheet, saves: { ...sheet.saves, [score]: value } })}
          />
        ))}
      </div>
      <div className="fields halves">
        <TagsField
          label="Resists"
          options={DAMAGE_TYPES}
          values={sheet.resistant}
          onChange={bound('resistant').onChange}
        />
        <TagsField
          label="Vulnerable to"
          options={DAMAGE_TYPES}
          values={sheet.vulnerable}
          onChange={bound('vulnerable').onChange}
        />
        <TagsField
          label="Immune to damage"
          options={DAMAGE_TYPES}
          values={sheet.immune}
          onChange={bound('immune').onChange}
        />
        <TagsField
          label="Immune to conditions"
          options={CONDITIONS}
          values={sheet.conditionImmune}
          onChange={bound('conditionImmune').onChange}
        />
      </div>
      <h3>Abilities</h3>
      {abilities.map((ability, at) => (
        <AbilityEditor
          // biome-ignore lint/suspicious/noArrayIndexKey: an ability can be renamed, so its place is its identity
          key={at}
          ability={ability}
          resolved={resolved[at] ?? ability}
          onChange={(changed) => change({ ...sheet, abilities: abilities.with(at, changed) })}
          onRemove={() => change({ ...sheet, abilities: abilities.toSpliced(at, 1) })}
        />
      ))}
      <div className="fields">
        <PickField
          label="Add an ability"
          value={undefined}
          usual="Pick…"
          options={Object.keys(TEMPLATES) as (keyof typeof TEMPLATES)[]}
          onChange={(kind) =>
            change({ ...sheet, abilities: [...abilities, TEMPLATES[kind](abilities)] })
          }
        />
      </div>
    </Dialog>
  )
}
