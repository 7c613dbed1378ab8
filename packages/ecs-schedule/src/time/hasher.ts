import { lowestBit } from '../storage/bits.ts'
import { LARGE, type Owner } from '../storage/seal.ts'
import { arrayBehind } from '../storage/typed-array.ts'
import { Entity } from '../world/entity.ts'

/** The hash of a part of a world. */
export interface Digest {
  readonly low: number
  readonly high: number
  /** The handles in it, in order. Which are alive can change while the part doesn't. */
  readonly references: readonly Entity[]
}

const NO_REFERENCES: readonly Entity[] = []

// Each kind of value starts with a number of its own, so that `1`, `'1'` and `[1]` all differ.
const NUMBER = 1
const STRING = 2
const OTHER_PRIMITIVE = 3
const HANDLE = 4
const ARRAY = 5
const MAP = 6
const SET = 7
const OBJECT = 8
const TYPED_ARRAY = 9

function rotate(word: number, by: number): number {
  return (word << by) | (word >>> (32 - by))
}

// One step over two 32-bit halves. For given input it is one to one, so no single difference is lost.
function nextLow(low: number, high: number, input: number): number {
  return (rotate(Math.imul(low ^ input, 0x9e3779b1), 13) + high + 1) | 0
}

function nextHigh(high: number, newLow: number, input: number): number {
  return (rotate(Math.imul(high ^ input, 0x85ebca77), 17) + newLow) | 0
}

function writeNumber(bytes: DataView, value: number): void {
  bytes.setFloat64(0, value, true)
  // Machines differ in the bits that they give a NaN.
  if (Number.isNaN(value)) {
    bytes.setInt32(0, 0, true)
    bytes.setInt32(4, 0x7ff80000, true)
  }
}

/** Takes in values one by one. It uses only 32-bit integer arithmetic, which every engine does alike. */
export class Hasher {
  // V8 would box a field that holds all 32 bits.
  private readonly state = new Int32Array(2)
  private readonly bytes = new DataView(new ArrayBuffer(8))
  private references: Entity[] = []
  private members = 0

  /** Forgets what a hash that threw has left behind. */
  restart(): this {
    this.finish()
    this.members = 0
    return this
  }

  add(one: number, other: number): void {
    const { state } = this
    state[0] = nextLow(state[0], state[1], one)
    state[1] = nextHigh(state[1], state[0], other)
  }

  addDigest({ low, high, references }: Digest): void {
    this.add(low, high)
    for (let at = 0; at < references.length; at++) this.references.push(references[at])
  }

  private addNumber(value: number): void {
    writeNumber(this.bytes, value)
    this.add(this.bytes.getInt32(0, true), this.bytes.getInt32(4, true))
  }

  /** The cells of a number column whose bits are set in `word`. The state stays in registers. */
  addNumbers(cells: readonly number[], word: number): void {
    const { state, bytes } = this
    let low = state[0]
    let high = state[1]
    for (let left = word; left !== 0; left &= left - 1) {
      writeNumber(bytes, cells[lowestBit(left)])
      low = nextLow(low, high, bytes.getInt32(0, true))
      high = nextHigh(high, low, bytes.getInt32(4, true))
    }
    state[0] = low
    state[1] = high
  }

  addString(text: string): void {
    this.add(STRING, text.length)
    for (let at = 0; at < text.length; at++) this.add(text.charCodeAt(at), at)
  }

  addValue(owner: Owner, value: unknown): void {
    this.members++
    if (typeof value === 'number') {
      this.add(NUMBER, 0)
      this.addNumber(value)
    } else if (typeof value === 'string') {
      this.addString(value)
    } else if (value instanceof Entity) {
      this.add(HANDLE, value.id())
      this.references.push(value)
    } else if (typeof value === 'object' && value !== null) {
      this.addObject(owner, value)
    } else if (typeof value === 'function' || typeof value === 'symbol') {
      throw new TypeError(`Can't hash ${owner.name}: it holds a ${typeof value}, so make it local`)
    } else {
      this.add(OTHER_PRIMITIVE, 0)
      this.addString(`${value}`)
    }
  }

  /** An object is hashed by itself and then added, so that a large one is hashed only once. */
  private addObject(owner: Owner, value: object): void {
    const known = owner.shareable?.get(value)
    if (known) {
      this.members += LARGE
      this.addDigest(known)
      return
    }
    const { state, members } = this
    const references = this.references.length
    const outerLow = state[0]
    const outerHigh = state[1]
    state[0] = state[1] = 0
    this.addMembers(owner, value)
    const digest = { low: state[0], high: state[1], references: NO_REFERENCES }
    if (this.members - members >= LARGE && this.references.length === references) {
      owner.shareable?.set(value, digest)
    }
    state[0] = outerLow
    state[1] = outerHigh
    this.addDigest(digest)
  }

  private addMembers(owner: Owner, value: object): void {
    const typed = arrayBehind(value)
    if (typed) {
      this.add(TYPED_ARRAY, typed.length)
      this.addString(typed.constructor.name)
      this.members += typed.length
      for (let at = 0; at < typed.length; at++) {
        const member = typed[at]
        if (typeof member === 'number') this.addNumber(member)
        else this.addValue(owner, member)
      }
    } else if (Array.isArray(value) || value instanceof Map || value instanceof Set) {
      this.add(Array.isArray(value) ? ARRAY : value instanceof Map ? MAP : SET, 0)
      for (const member of value) this.addValue(owner, member)
    } else {
      this.add(OBJECT, Object.getPrototypeOf(value) ? 0 : 1)
      for (const [key, member] of Object.entries(value)) {
        this.addString(key)
        this.addValue(owner, member)
      }
    }
  }

  /** The digest of all that was added since the last one. */
  finish(): Digest {
    const { state, references } = this
    for (let round = 0; round < 3; round++) this.add(0, 0)
    const digest = {
      low: state[0],
      high: state[1],
      references: references.length > 0 ? references : NO_REFERENCES,
    }
    state[0] = state[1] = 0
    if (references.length > 0) this.references = []
    return digest
  }
}
