import '@fontsource-variable/inter/wght.css'
import '@fontsource/cinzel/latin-700.css'
import './theme.css'
import { WorldProvider } from 'ecs-schedule/react'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { setupEncounter } from '../ecs/actions.ts'
import { createGameWorld } from '../ecs/world.ts'
import { PlayScreen } from './play/play-screen.tsx'
import { seedFromAddress } from './play/seed.ts'

const { seed, problem } = seedFromAddress()
const world = createGameWorld()
setupEncounter(world, { seed })

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <WorldProvider world={world}>
      <PlayScreen notice={problem} />
    </WorldProvider>
  </StrictMode>,
)
