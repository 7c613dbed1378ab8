export type Path = readonly (string | number)[]

/** A fault in a pack, with the keys that lead to it. */
export class PackError extends Error {
  readonly path: Path

  constructor(message: string, path: Path = []) {
    super(message)
    this.path = path
  }
}

/** A fault in `work` is reported as lying under these keys. */
export function under<Value>(path: Path, work: () => Value): Value {
  try {
    return work()
  } catch (error) {
    throw error instanceof PackError
      ? new PackError(error.message, [...path, ...error.path])
      : error
  }
}
