import { factsOf } from '@encounter-lab/lab/text/abilities/stat-block.ts'
import { signed } from '@encounter-lab/lab/text/words.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { ReactElement } from 'react'
import { AbilityList } from './ability-list.tsx'
import { Facts } from './creature-card.tsx'

export function StatBlock({ sheet }: { sheet: Sheet }): ReactElement {
  const { ac, hp, initiative } = sheet
  return (
    <div className="stat-block">
      <Facts
        facts={[
          ['Numbers', `AC ${ac}, ${hp} HP, initiative ${signed(initiative)}`],
          ...factsOf(sheet),
        ]}
      />
      <AbilityList sheet={sheet} />
    </div>
  )
}
