import { between, nextState } from '../game/random.ts'

export interface Lag {
  /** The least time that a message takes, in milliseconds. */
  latency: number
  /** The most that is added to it at random, which also reorders messages. */
  jitter: number
}

/** One direction of a simulated network. Like an unordered WebRTC channel, it loses nothing. */
export class Link<Message> {
  private readonly lag: Lag
  private state: number
  private now = 0
  private inTransit: { readonly due: number; readonly message: Message }[] = []

  constructor(lag: Lag, seed: number) {
    this.lag = lag
    this.state = seed
  }

  send(message: Message): void {
    this.state = nextState(this.state)
    const due = this.now + this.lag.latency + between(this.state, 0, this.lag.jitter)
    this.inTransit.push({ due, message })
  }

  /** Lets time pass, and returns what has arrived. */
  advance(milliseconds: number): Message[] {
    this.now += milliseconds
    const arrived = this.inTransit.filter(({ due }) => due <= this.now)
    this.inTransit = this.inTransit.filter(({ due }) => due > this.now)
    return arrived.sort((a, b) => a.due - b.due).map(({ message }) => message)
  }
}
