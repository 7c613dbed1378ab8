import { equipmentOf } from '@encounter-lab/content/heroes/equipment.ts'
import { ARMORS } from '@encounter-lab/content/heroes/gear.ts'
import { levelOf, NONE } from '@encounter-lab/content/heroes/plan.ts'
import { itemIn } from '@encounter-lab/content/packs/item-lookup.ts'
import type { ReactElement } from 'react'
import { fieldBinder } from '../../form/field-binder.ts'
import { CheckboxField, SelectField } from '../../form/fields.tsx'
import { NumberField } from '../../form/number-field.tsx'
import { withShield } from './hero-edits.ts'
import type { HeroProps } from './hero-view.ts'
import { NameList } from './name-list.tsx'

export function GearFields({ view, onChange }: HeroProps): ReactElement {
  const { hero, content, usual, weapons } = view
  const bind = fieldBinder(hero, onChange)
  const { armor, hasShield, items = [] } = usual ? equipmentOf(hero, content, usual) : {}
  const usualArmor =
    usual && equipmentOf({ ...hero, armor: undefined, items: [] }, content, usual).armor
  const magicArmor = items.find(({ item }) => item.base?.kind === 'armor')
  const magicShield = items.find(({ item }) => item.base?.kind === 'shield')
  const isArmorSettled =
    magicArmor?.item.base?.among?.length === 1 ||
    hero.items?.some((name) => armor && itemIn(content, name)?.base === armor.name)
  return (
    <div className="fields">
      {!isArmorSettled && (
        <SelectField
          label="Armour"
          placeholder={`${usualArmor?.name ?? NONE} (usual)`}
          options={[NONE, ...ARMORS.map(({ name }) => name)]}
          {...bind('armor')}
        />
      )}
      <CheckboxField
        label="Shield"
        isOn={hasShield}
        onChange={(isOn) => onChange(withShield(view, isOn))}
      />
      <NumberField
        label="Potions"
        min={0}
        max={20}
        placeholder={levelOf(hero) >= 3 ? 1 : 0}
        {...bind('potions')}
      />
      {magicArmor && (
        <p className="hint wide">
          It wears its {magicArmor.item.name}, which is {armor?.name}.
        </p>
      )}
      {magicShield && (
        <p className="hint wide">
          {hasShield
            ? `It holds its ${magicShield.item.name}.`
            : `Its ${magicShield.item.name} does not count, since it holds no shield.`}
        </p>
      )}
      <NameList
        label="Weapons"
        names={weapons}
        isUsual={!hero.weapons}
        onChange={bind('weapons').onChange}
        onReset={bind('weapons').onClear}
      />
      <NameList label="Magic items" names={hero.items ?? []} onChange={bind('items').onChange} />
    </div>
  )
}
