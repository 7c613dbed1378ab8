import { SUBCLASS_LEVEL } from '@encounter-lab/content/heroes/classes.ts'
import { classesOf, HIGHEST_LEVEL, levelOf, NONE } from '@encounter-lab/content/heroes/plan.ts'
import { lookUp, subclassesOf, subclassIn } from '@encounter-lab/content/packs/lookup.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { type ReactElement, useId } from 'react'
import { SelectField } from '../../form/fields.tsx'
import { changeFromOriginal } from '../change-from-original.ts'
import { LEVELS, refittedIfValid, sortedNames } from '../combatant-edits.ts'
import { withClassChanged, withClasses, withClassReplaced } from './hero-edits.ts'
import type { HeroProps } from './hero-view.ts'

function ClassRow({ view, onChange, at }: HeroProps & { at: number }): ReactElement | null {
  const id = useId()
  const { file, hero, content } = view
  const all = classesOf(hero)
  const own = all[at]
  if (!own) return null
  const heroClass = lookUp(content.classes, own.class)
  const className = heroClass?.name ?? own.class
  const subclass = subclassIn(content, className, own.subclass ?? '')
  const from = subclass?.level ?? SUBCLASS_LEVEL
  const others = all.toSpliced(at, 1)
  const isFree = (name: string): boolean =>
    !others.some((one) => lookUp(content.classes, one.class)?.name === name)
  const tryOut = (setting: string, change: (from: ListedCombatant) => ListedCombatant): void =>
    onChange(
      changeFromOriginal(`${id} ${setting}`, hero, (first) => refittedIfValid(file, change(first))),
    )
  const setSubclass = (name?: string): void =>
    tryOut('subclass', (first) => withClassChanged(first, at, { subclass: name }))
  return (
    <fieldset className="fields class-row" aria-label={`Class ${at + 1}`}>
      <SelectField
        label="Class"
        options={sortedNames(content.classes).filter(isFree)}
        value={className}
        onChange={(name) => tryOut('class', (first) => withClassReplaced(first, at, name, content))}
      />
      <SelectField
        label="Level"
        options={LEVELS.slice(0, Math.max(1, HIGHEST_LEVEL - levelOf({ classes: others })))}
        value={own.level}
        onChange={(level) => tryOut('level', (first) => withClassChanged(first, at, { level }))}
      />
      <SelectField
        label={own.level < from ? `Subclass, from level ${from}` : 'Subclass'}
        placeholder={`${heroClass?.subclass ?? NONE} (usual)`}
        options={[...sortedNames(subclassesOf(content, className)), NONE]}
        value={subclass?.name ?? own.subclass}
        onChange={setSubclass}
        onClear={setSubclass}
      />
      {others.length > 0 && (
        <button
          type="button"
          aria-label={`Remove ${className}`}
          onClick={() => onChange(withClasses(hero, others))}
        >
          ×
        </button>
      )}
    </fieldset>
  )
}

export function ClassFields({ view, onChange }: HeroProps): ReactElement {
  const { hero, content, classes } = view
  const all = classesOf(hero)
  return (
    <>
      {all.map((_, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row keeps its focus as its class changes
        <ClassRow key={at} at={at} view={view} onChange={onChange} />
      ))}
      {levelOf(hero) < HIGHEST_LEVEL && (
        <div className="fields">
          <SelectField
            label="Add a class"
            placeholder="Multiclass…"
            options={sortedNames(content.classes).filter((name) => !lookUp(classes, name))}
            value={undefined}
            onChange={(name) => onChange(withClasses(hero, [...all, { class: name, level: 1 }]))}
          />
          {all.length > 1 && <p className="hint">Level {levelOf(hero)} in all.</p>}
        </div>
      )}
    </>
  )
}
