import { SUBCLASS_LEVEL } from '@encounter-lab/content/heroes/classes.ts'
import { classesOf, HIGHEST_LEVEL, levelOf, NONE } from '@encounter-lab/content/heroes/plan.ts'
import { lookUp, subclassIn } from '@encounter-lab/content/packs/lookup.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { uncheckedContentWith } from '@encounter-lab/lab/heroes/own-packs.ts'
import { type ReactElement, useId } from 'react'
import { SelectField } from '../../form/fields.tsx'
import { changeFromOriginal } from '../change-from-original.ts'
import { LEVELS, refittedIfValid } from '../combatant-edits.ts'
import { pickable } from '../library-packs.ts'
import { withClassChanged, withClasses, withClassReplaced } from './hero-edits.ts'
import { type HeroProps, libraryFor } from './hero-view.ts'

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
  const classes = pickable(file, libraryFor(view), 'classes')
  const subclasses = pickable(file, libraryFor(view), 'subclasses', className)
  const tryOut = (
    setting: string,
    change: (from: ListedCombatant) => ListedCombatant,
    packs = file.packs,
  ): void =>
    onChange(
      changeFromOriginal(`${id} ${setting}`, hero, (first) =>
        refittedIfValid({ ...file, packs }, change(first)),
      ),
      packs,
    )
  const setClass = (name: string): void => {
    const packs = classes.packsWith(name)
    tryOut(
      'class',
      (first) => withClassReplaced(first, at, name, uncheckedContentWith(packs)),
      packs,
    )
  }
  const setSubclass = (name?: string): void =>
    tryOut(
      'subclass',
      (first) => withClassChanged(first, at, { subclass: name }),
      subclasses.packsWith(name),
    )
  return (
    <fieldset className="fields class-row" aria-label={`Class ${at + 1}`}>
      <SelectField
        label="Class"
        options={classes.names.filter(isFree)}
        value={className}
        onChange={setClass}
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
        options={[...subclasses.names, NONE]}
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
  const { file, hero, classes } = view
  const { names, packsWith } = pickable(file, libraryFor(view), 'classes')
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
            options={names.filter((name) => !lookUp(classes, name))}
            value={undefined}
            onChange={(name) =>
              onChange(withClasses(hero, [...all, { class: name, level: 1 }]), packsWith(name))
            }
          />
          {all.length > 1 && <p className="hint">Level {levelOf(hero)} in all.</p>}
        </div>
      )}
    </>
  )
}
