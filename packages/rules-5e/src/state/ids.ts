/** Returns a function that makes names unique: the second "Bite" becomes "Bite #2". */
export function idMaker(): (name: string) => string {
  const taken = new Set<string>()
  return (name) => {
    let id = name
    for (let count = 2; taken.has(id); count++) id = `${name} #${count}`
    taken.add(id)
    return id
  }
}
