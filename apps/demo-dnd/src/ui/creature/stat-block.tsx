import type { ReactElement } from 'react'
import { factsOf } from '../../formats/describe/stat-block.ts'
import { signed } from '../../formats/words.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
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
