import { createGame, FRAME_MS } from '../game/game.ts'
import type { Seat } from '../game/traits.ts'
import { type Lag, Link } from './link.ts'
import { type Message, Peer } from './peer.ts'

/** Both peers in one program. A real game has one `Peer`, and a socket in place of the links. */
export class Match {
  readonly peers: readonly [Peer, Peer]
  /** By the seat that sends. */
  readonly links: readonly [Link<Message>, Link<Message>]

  constructor(seed: number, lag: Lag) {
    this.links = [new Link(lag, seed + 1), new Link(lag, seed + 2)]
    const peerAt = (seat: Seat): Peer =>
      new Peer(createGame(seed), seat, (message) => this.links[seat].send(message))
    this.peers = [peerAt(0), peerAt(1)]
  }

  tick(buttonsFor: (peer: Peer) => number): void {
    for (const message of this.links[0].advance(FRAME_MS)) this.peers[1].receive(message)
    for (const message of this.links[1].advance(FRAME_MS)) this.peers[0].receive(message)
    for (const peer of this.peers) peer.tick(buttonsFor(peer))
  }
}
