const FRESH_SEEDS = 1_000_000

function freshSeed(): number {
  return Math.floor(Math.random() * FRESH_SEEDS)
}

export function hasSeedInAddress(): boolean {
  return new URLSearchParams(location.search).has('seed')
}

/** The seed in `?seed=N`, or else a fresh one. */
export function seedFromAddress(): { seed: number; problem?: string } {
  const given = new URLSearchParams(location.search).get('seed')
  if (given === null) return { seed: freshSeed() }
  if (/^-?\d{1,15}$/.test(given)) return { seed: Number(given) }
  return {
    seed: freshSeed(),
    problem:
      'The seed in the address is not a whole number of up to 15 digits, so this fight has a fresh one.',
  }
}

/** Also drops the address's seed, which would otherwise name a fight that is no longer on screen. */
export function takeFreshSeed(): number {
  const address = new URL(location.href)
  address.searchParams.delete('seed')
  history.replaceState(null, '', address)
  return freshSeed()
}
