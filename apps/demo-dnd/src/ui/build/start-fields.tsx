import { findMember, type Member } from '@encounter-lab/lab/encounter/members.ts'
import { lastingPowersOf } from '@encounter-lab/lab/encounter/roster.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { keyOf } from '@encounter-lab/lab/files/input-error.ts'
import { LAST_ROUND } from '@encounter-lab/rules-5e/schema/setup.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { CONDITIONS } from '@encounter-lab/rules-5e/schema/terms.ts'
import { CompiledCreature } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import { TACTICS } from '@encounter-lab/tactics/tactics.ts'
import type { ReactElement } from 'react'
import { binder } from '../form/bound.ts'
import { CheckField, PickField, TagsField } from '../form/fields.tsx'
import { HitPointField } from '../form/hit-point-field.tsx'
import { NumberField } from '../form/number-field.tsx'

const CUES = {
  round: 'In a later round',
  whenBloodied: 'When another is bloodied',
  whenDown: 'When another falls',
}

interface Props {
  listed: ListedCombatant
  sheet: Sheet
  /** Those whose fate can bring it in. */
  others: readonly Member[]
  onChange: (listed: ListedCombatant) => void
}

/** How a combatant enters the fight. */
export function StartFields({ listed, sheet, others, onChange }: Props): ReactElement {
  const bound = binder(listed, onChange)
  const compiled = new CompiledCreature(sheet, [])
  const spent = binder(listed.spent ?? {}, (all) =>
    Object.keys(all).length > 0 ? bound('spent').onChange(all) : bound('spent').onClear(),
  )
  const spentKey = (pool: string): string =>
    Object.keys(listed.spent ?? {}).find((name) => keyOf(name) === keyOf(pool)) ?? pool
  const setHp = (hp: number): void => bound('hp').onChange(Math.max(0, Math.min(sheet.hp, hp)))
  const { arrives } = listed
  const cue = Object.keys(arrives ?? {})[0] as keyof typeof CUES | undefined
  const cues = (Object.keys(CUES) as (keyof typeof CUES)[]).filter(
    (one) => one === 'round' || others.length > 0,
  )
  const spellNames = new Map(
    lastingPowersOf(compiled).map(({ name, spell }) => [name, spell?.name ?? name]),
  )
  const lasting = [...new Set(spellNames.values())]
  return (
    <>
      <div className="fields">
        <HitPointField
          label="Hit points left"
          value={listed.hp}
          usual={sheet.hp}
          onSet={setHp}
          onAdd={(change) => setHp((listed.hp ?? sheet.hp) + change)}
          onClear={bound('hp').onClear}
        />
        <NumberField label="Temporary" min={0} max={1000} {...bound('temporaryHp')} />
        {!!sheet.speeds.fly && (
          <PickField
            label="Height"
            usual="On the ground"
            options={[5, 10, 15, 20, 30, 40, 50]}
            textOf={(feet) => `${feet} ft`}
            {...bound('feetUp')}
          />
        )}
        <PickField
          label="Arrives"
          usual="At the start"
          options={cues}
          textOf={(one) => CUES[one]}
          value={cue}
          onChange={(one) =>
            bound('arrives').onChange({ [one]: one === 'round' ? 2 : others[0]?.name })
          }
          onClear={bound('arrives').onClear}
        />
        {arrives?.round && (
          <NumberField
            label="Round"
            min={1}
            max={LAST_ROUND}
            value={arrives.round}
            onChange={(round) => bound('arrives').onChange({ round })}
          />
        )}
        {cue && cue !== 'round' && (
          <PickField
            label="Who"
            options={others.map(({ name }) => name)}
            value={findMember(others, arrives?.[cue] ?? '')?.name ?? arrives?.[cue]}
            onChange={(name) => bound('arrives').onChange({ [cue]: name })}
          />
        )}
        <PickField
          label="Tactic"
          usual="Its side’s"
          options={Object.keys(TACTICS)}
          {...bound('tactic')}
        />
        <CheckField
          label="Surprised"
          isOn={listed.surprised}
          onChange={bound('surprised').onChange}
        />
        {(sheet.legendary || sheet.abilities.some(({ cost }) => cost === 'lair')) && (
          <CheckField
            label="In its lair"
            isOn={listed.inLair}
            onChange={bound('inLair').onChange}
          />
        )}
        <CheckField
          label="Makes death saves"
          isOn={listed.deathSaves ?? !!listed.class}
          onChange={bound('deathSaves').onChange}
        />
      </div>
      <div className="fields">
        {compiled.pools
          .filter(({ perTurn }) => !perTurn)
          .map(({ name, count }) => (
            <NumberField
              key={name}
              label={`${name} spent`}
              min={0}
              max={Math.min(100, count)}
              usual={`0 of ${count}`}
              {...spent(spentKey(name))}
            />
          ))}
        <TagsField
          label="Conditions"
          options={CONDITIONS}
          values={listed.conditions}
          onChange={bound('conditions').onChange}
        />
        {lasting.length > 0 && (
          <TagsField
            label="Already running"
            options={lasting}
            values={listed.running ?? sheet.running?.map((name) => spellNames.get(name) ?? name)}
            onChange={bound('running').onChange}
          />
        )}
      </div>
    </>
  )
}
