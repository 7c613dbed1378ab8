// A browser that allows no storage throws on any access. Preferences then last until the page is left.

export function preference(name: string): string | null {
  try {
    return localStorage.getItem(`encounter-lab/${name}`)
  } catch {
    return null
  }
}

export function setPreference(name: string, value: string): void {
  try {
    localStorage.setItem(`encounter-lab/${name}`, value)
  } catch {}
}
