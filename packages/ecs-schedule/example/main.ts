import { FRAME_MS } from './game/game.ts'
import type { Lag } from './net/link.ts'
import { Match } from './net/match.ts'
import { createPanel, find } from './page/panel.ts'
import { botButtons } from './player/bot.ts'
import { listenTo } from './player/keyboard.ts'

const lag: Lag = { latency: 0, jitter: 0 }
for (const name of ['latency', 'jitter'] as const) {
  const slider = find<HTMLInputElement>(`#${name}`)
  const apply = (): void => {
    lag[name] = slider.valueAsNumber
    find(`output[for=${name}]`).textContent = `${slider.value} ms`
  }
  slider.addEventListener('input', apply)
  apply()
}

const keyboards = [
  listenTo({ left: 'KeyA', right: 'KeyD', thrust: 'KeyW', fire: 'KeyS' }),
  listenTo({ left: 'KeyJ', right: 'KeyL', thrust: 'KeyI', fire: 'KeyK' }),
] as const

const match = new Match(Date.now() >>> 0, lag)
const panels = match.peers.map((peer) =>
  createPanel(peer, () => keyboards[peer.seat]() !== undefined),
)

const paused = find<HTMLInputElement>('#paused')
let last: number | undefined
let unspent = 0

function animate(now: number): void {
  // Capped, so that a tab that was hidden does not have minutes to catch up on.
  if (!paused.checked) unspent += Math.min(now - (last ?? now), 100)
  last = now
  for (; unspent >= FRAME_MS; unspent -= FRAME_MS) {
    match.tick(({ world, seat }) => keyboards[seat]() ?? botButtons(world, seat))
  }
  for (const redraw of panels) redraw()
  requestAnimationFrame(animate)
}

requestAnimationFrame(animate)
