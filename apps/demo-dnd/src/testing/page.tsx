import '@testing-library/jest-dom/vitest'
import { cleanup, render, screen } from '@testing-library/react'
import { type UserEvent, userEvent } from '@testing-library/user-event'
import type { World } from 'ecs-schedule'
import { type ReactElement, StrictMode, useState } from 'react'
import { onTestFinished, vi } from 'vitest'
import { SkirmishGame } from '../ui/skirmish/skirmish-game.ts'
import { SkirmishPlay } from '../ui/skirmish/skirmish-play.tsx'
import type { TestScene } from './scene.ts'

function Page({ world }: { world: World }): ReactElement {
  const [game, setGame] = useState(() => SkirmishGame.begin(world))
  return <SkirmishPlay game={game} onGame={setGame} />
}

export function openPage({ world }: TestScene): UserEvent {
  onTestFinished(cleanup)
  // jsdom lays nothing out.
  vi.stubGlobal('matchMedia', () => ({ matches: false }))
  render(
    <StrictMode>
      <Page world={world} />
    </StrictMode>,
  )
  return userEvent.setup()
}

export function gameArea(): HTMLElement {
  return screen.getByRole('grid', { name: 'Battlefield' })
}

export function button(name: string): HTMLElement {
  return screen.getByRole('button', { name })
}

export function cell(x: number, y: number): HTMLElement {
  return screen.getByLabelText(new RegExp(`^\\(${x},${y}\\)`))
}

/** The label of the cell being aimed at. */
export function selectedCell(): string | undefined {
  return screen.queryByRole('gridcell', { selected: true })?.getAttribute('aria-label') ?? undefined
}
