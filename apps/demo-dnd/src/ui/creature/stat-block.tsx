import { factsOf } from '@encounter-lab/lab/text/abilities/stat-block.ts'
import { signed } from '@encounter-lab/lab/text/words.ts'
import type { ComponentProps, ReactElement } from 'react'
import { AbilityList } from './ability-list.tsx'
import { AsPlayed } from './as-played.tsx'
import { Facts } from './creature-card.tsx'

export function StatBlock(props: ComponentProps<typeof AsPlayed>): ReactElement {
  const { sheet } = props
  const { ac, hp, initiative } = sheet
  return (
    <div className="stat-block">
      <AsPlayed {...props} />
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
