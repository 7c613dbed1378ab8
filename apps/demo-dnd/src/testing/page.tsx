import '@testing-library/jest-dom/vitest'
import { cleanup, render, screen } from '@testing-library/react'
import { type UserEvent, userEvent } from '@testing-library/user-event'
import { WorldProvider } from 'ecs-schedule/react'
import { StrictMode } from 'react'
import { onTestFinished } from 'vitest'
import { PlayScreen } from '../ui/play/play-screen.tsx'
import type { Scene } from './scene.ts'

export function openPage({ world }: Scene): UserEvent {
  onTestFinished(cleanup)
  render(
    <StrictMode>
      <WorldProvider world={world}>
        <PlayScreen />
      </WorldProvider>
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
