/** Fails the cell, for a fact that must hold whatever the other libraries do. */
export function demand(holds: boolean, fact: string): void {
  if (!holds) throw new Error(`Expected that ${fact}`)
}
