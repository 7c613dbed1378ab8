import { CHALLENGE_RATINGS, xpOf } from '@encounter-lab/content/budget.ts'
import { crText } from '@encounter-lab/lab/text/abilities/creature.ts'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import {
  CONDITIONS,
  CREATURE_TYPES,
  DAMAGE_TYPES,
  modifierOf,
  proficiencyOf,
  SCORES,
  SIZES,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import type { ReactElement } from 'react'
import { fieldBinder } from '../form/field-binder.ts'
import { SelectField, TagsField, TextField } from '../form/fields.tsx'
import { NumberField } from '../form/number-field.tsx'
import { ScoreFields } from '../form/score-fields.tsx'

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

export function CreatureNumbers({
  sheet,
  change,
}: {
  sheet: Sheet
  change: (sheet: Sheet) => void
}): ReactElement {
  const bind = fieldBinder(sheet, change)
  const required = <Key extends 'ac' | 'hp' | 'initiative'>(
    key: Key,
  ): Pick<ReturnType<typeof bind<Key>>, 'value' | 'onChange'> => ({
    value: bind(key).value,
    onChange: bind(key).onChange,
  })
  const senses = fieldBinder(sheet.senses ?? {}, bind('senses').onChange)
  const { speeds, legendary } = sheet
  return (
    <>
      <div className="fields">
        <TextField
          label="Name"
          value={sheet.name}
          onChange={(name) => name && change({ ...sheet, name })}
        />
        <SelectField label="Size" options={SIZES} {...bind('size')} />
        <SelectField
          label="Type"
          options={CREATURE_TYPES}
          value={sheet.types[0]}
          onChange={(type) => change({ ...sheet, types: [type, ...sheet.types.slice(1)] })}
        />
        <SelectField
          label="CR"
          options={CHALLENGE_RATINGS}
          textOf={crText}
          value={sheet.cr}
          onChange={(cr) => change({ ...sheet, cr, xp: xpOf(cr), proficiency: proficiencyOf(cr) })}
        />
      </div>
      <div className="fields">
        <NumberField label="AC" min={0} max={100} {...required('ac')} />
        <NumberField label="Hit points" min={1} max={100_000} {...required('hp')} />
        <NumberField label="Initiative" min={-100} max={100} {...required('initiative')} />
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
          {...fieldBinder(speeds, bind('speeds').onChange)('fly')}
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
        <ScoreFields
          propsOf={(score) => ({
            value: sheet.scores[score],
            onChange: (value) => change(withScore(sheet, score, value)),
          })}
        />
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
          onChange={bind('resistant').onChange}
        />
        <TagsField
          label="Vulnerable to"
          options={DAMAGE_TYPES}
          values={sheet.vulnerable}
          onChange={bind('vulnerable').onChange}
        />
        <TagsField
          label="Immune to damage"
          options={DAMAGE_TYPES}
          values={sheet.immune}
          onChange={bind('immune').onChange}
        />
        <TagsField
          label="Immune to conditions"
          options={CONDITIONS}
          values={sheet.conditionImmune}
          onChange={bind('conditionImmune').onChange}
        />
      </div>
    </>
  )
}
