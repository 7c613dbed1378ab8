import { listText } from '@encounter-lab/lab/text/words.ts'
import { type KeyboardEvent, type ReactElement, useId, useMemo, useState } from 'react'
import { itemsOfKind } from '../../../storage/items.ts'
import { ContentSearch, type Found } from './content-search.ts'
import type { HeroProps } from './hero-view.ts'

interface Offer {
  readonly name: string
  readonly detail: string
  readonly adds: readonly Found[]
  /** The names of a list that were not found, which stay in the box. */
  readonly rest: readonly string[]
  /** Enter takes it only once the arrows have chosen it. */
  readonly isGuess?: boolean
}

/** A list with commas is offered as a whole. */
function offersOf(search: ContentSearch, text: string): Offer[] {
  const names = text.split(/[,;]/).flatMap((name) => name.trim() || [])
  if (names.length < 2 || search.named(text).length > 0) {
    const sure = search.find(names.join(' '))
    const isGuess = sure.length === 0
    return (isGuess ? search.guess(text) : sure).map((found) => ({
      name: isGuess ? `Did you mean ${found.name}?` : found.name,
      detail: [found.kind, found.source].filter(Boolean).join(' · '),
      adds: [found],
      rest: [],
      isGuess,
    }))
  }
  const found = names.map((name) => search.named(name).find((one) => !one.isAnotherClass))
  const adds = found.flatMap((one) => one ?? [])
  const rest = names.filter((_, at) => !found[at])
  const detail = rest.length > 0 ? `Not found: ${listText(rest)}` : `Add all ${adds.length}`
  return adds.length > 0
    ? [{ name: listText(adds.map(({ name }) => name)), detail, adds, rest }]
    : []
}

export function SearchBox({ view, onChange }: HeroProps): ReactElement {
  const id = useId()
  const [text, setText] = useState('')
  const [pointedAt, setPointedAt] = useState<number>()
  const [added, setAdded] = useState('')
  const isSearching = text.trim() !== ''
  const search = useMemo(
    () =>
      isSearching &&
      new ContentSearch(view, view.takesPacks ? itemsOfKind('pack').map(({ data }) => data) : []),
    [view, isSearching],
  )
  const offers = search ? offersOf(search, text) : []
  const active = pointedAt ?? (offers[0]?.isGuess ? -1 : 0)
  const type = (typed: string): void => {
    setText(typed)
    setPointedAt(undefined)
  }
  const take = (offer: Offer | undefined): void => {
    if (!search || !offer) return
    const { hero, packs } = search.add(offer.adds)
    onChange(hero, packs)
    setAdded(`Added ${listText(offer.adds.map(({ name }) => name))}.`)
    type(offer.rest.join(', '))
  }
  const moveBy = (by: number): void => {
    const next = Math.max(0, Math.min(offers.length - 1, active + by))
    setPointedAt(next)
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' })
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    const act = {
      ArrowDown: () => moveBy(1),
      ArrowUp: () => moveBy(-1),
      Enter: () => take(offers[active]),
      Escape: () => type(''),
    }[event.key]
    if (!act || !isSearching || event.nativeEvent.isComposing) return
    event.preventDefault()
    act()
  }
  return (
    <div className="content-search">
      <label htmlFor={id}>Add a subclass, feat, spell, weapon or item</label>
      <input
        id={id}
        type="text"
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={offers.length > 0}
        aria-controls={`${id}-list`}
        aria-activedescendant={offers[active] && `${id}-${active}`}
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="done"
        placeholder="Sentinel, Longsword +1, Bless"
        value={text}
        onChange={({ target }) => {
          // Leaves room for the results above a phone's keyboard.
          if (!isSearching && matchMedia('(pointer: coarse)').matches) target.scrollIntoView()
          type(target.value)
        }}
        onKeyDown={onKeyDown}
      />
      <div id={`${id}-list`} role="listbox" aria-label="Found" hidden={offers.length === 0}>
        {offers.map((offer, at) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the box above takes the keys
          <div
            key={`${offer.detail} ${offer.name}`}
            id={`${id}-${at}`}
            role="option"
            tabIndex={-1}
            aria-selected={at === active}
            // The box keeps the focus, and a phone its keyboard, for the next name.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => take(offer)}
          >
            <b>{offer.name}</b> <span className="hint">{offer.detail}</span>
          </div>
        ))}
      </div>
      <p className="hint" aria-live="polite">
        {isSearching && offers.length === 0
          ? 'Nothing has that name. You can write it yourself, under Features.'
          : added || 'Type one name, or several with commas.'}
      </p>
    </div>
  )
}
