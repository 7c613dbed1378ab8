import '../formats/no-eval.ts'
import '@fontsource-variable/inter/wght.css'
import '@fontsource/cinzel/latin-700.css'
import './theme.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './shell/app.tsx'
import { Table } from './shell/table.ts'

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App table={new Table()} />
  </StrictMode>,
)

// A new version waits until every tab of the old one is closed, so it never interrupts a fight.
if (import.meta.env.PROD) navigator.serviceWorker?.register('./sw.js').catch(() => undefined)
