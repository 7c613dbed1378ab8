import type { Caveat } from '@encounter-lab/lab/api/types.ts'
import type { ReactElement } from 'react'
import { MajorCaveats, MinorCaveats } from '../creature/as-played.tsx'

export function Caveats({ caveats }: { caveats: readonly Caveat[] }): ReactElement {
  const textsOf = (wanted: Caveat['rank']): string[] =>
    caveats.filter(({ rank }) => rank === wanted).map(({ text }) => text)
  return (
    <section className="panel caveats" aria-label="Caveats">
      <h2>Caveats</h2>
      <MajorCaveats lines={textsOf('major')} />
      <ul className="general">
        {textsOf('general').map((text) => (
          <li key={text}>{text}</li>
        ))}
        <li>
          The ranges are 95% intervals, and cover sampling error only. Your table will play
          otherwise than these tactics do.
        </li>
        <li>Nobody flees or surrenders, and in a wipe the whole party counts as dead.</li>
      </ul>
      <MinorCaveats lines={textsOf('minor')} />
    </section>
  )
}
