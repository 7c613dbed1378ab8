import '@encounter-lab/lab/files/no-eval.ts'
import '@fontsource-variable/inter/wght.css'
import '@fontsource/cinzel/latin-700.css'
import './theme.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './shell/app.tsx'
import { followBrowserEvents } from './shell/browser-events.ts'
import { ignoreRepeatedClicks } from './shell/repeated-clicks.ts'
import { updates } from './shell/updates.ts'

ignoreRepeatedClicks(window)
followBrowserEvents()

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
)

if (import.meta.env.PROD) void updates.watch()
