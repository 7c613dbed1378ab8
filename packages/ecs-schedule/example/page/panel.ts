import { ARENA, Player } from '../game/traits.ts'
import type { Peer } from '../net/peer.ts'
import { selectedRock, selectNearestRock } from '../player/selection.ts'
import { draw } from './draw.ts'
import { Scene } from './scene.ts'

export function find<Found extends HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector)
  if (!found) throw new Error(`The page has no ${selector}`)
  return found
}

/** Sets up one peer's half of the page, and returns the function that redraws it. */
export function createPanel(peer: Peer, isPlayed: () => boolean): () => void {
  const { world, seat } = peer
  const panel = `#seat-${seat}`
  const scene = new Scene(world)
  const canvas = find<HTMLCanvasElement>(`${panel} canvas`)
  canvas.width = ARENA.width * devicePixelRatio
  canvas.height = ARENA.height * devicePixelRatio
  canvas.addEventListener('pointerdown', ({ offsetX, offsetY }) => {
    const scale = ARENA.width / canvas.clientWidth
    selectNearestRock(world, { x: offsetX * scale, y: offsetY * scale })
  })

  function show(name: string, text: string | number): void {
    find(`${panel} .${name}`).textContent = String(text)
  }

  return () => {
    scene.catchUp()
    draw(canvas, scene, selectedRock(world), seat)

    const players = world.query(Player).toArray()
    const [blue, orange] = players.map((player) => player.read(Player, 'score'))
    show('score', `Blue ${blue}, orange ${orange}`)
    show('pilot', isPlayed() ? 'You are playing' : 'Playing itself')
    show('frame', peer.frame)
    show('predicted', peer.frame - peer.confirmed)
    show('rollbacks', peer.rollbacks)
    show('replayed', peer.replayedFrames)

    const { verdict } = peer.hashes
    if (!verdict) return
    show(
      'verdict',
      `Frame ${verdict.frame}: its hash and the other's ${verdict.agrees ? 'agree' : 'differ'}`,
    )
    show(
      'hash',
      verdict.hashes.map((hash) => hash.slice(0, 8)).join(verdict.agrees ? ' = ' : ' ≠ '),
    )
    find(`${panel} .verdict`).dataset.agrees = String(verdict.agrees)
  }
}
