import {
  type ClipboardEvent,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  useId,
  useMemo,
  useState,
} from 'react'
import { ContentSearch } from './content-search.ts'
import { type HeroProps, libraryFor } from './hero-view.ts'
import { type Offer, offersOf } from './search-offers.ts'
import { isResultOf, resultOf, type SearchResult } from './search-result.ts'

/** The box keeps the focus, and a phone its keyboard, for the next name. */
const keepFocus = (event: MouseEvent): void => event.preventDefault()

export function SearchBox({ view, onChange }: HeroProps): ReactElement {
  const id = useId()
  const [text, setText] = useState('')
  const [pointedAt, setPointedAt] = useState<number>()
  const [isFocused, setFocused] = useState(false)
  const [result, setResult] = useState<SearchResult>()
  // A later edit outdates the result, whose other way would undo that edit.
  const latest = result && isResultOf(result, view) ? result : undefined
  const otherWay = latest?.otherWay
  const isSearching = text.trim() !== ''
  const search = useMemo(
    () => isSearching && new ContentSearch(view, libraryFor(view)),
    [view, isSearching],
  )
  const offers = useMemo(() => (search ? offersOf(search, text) : []), [search, text])
  const isOpen = isFocused && offers.length > 0
  const active = pointedAt ?? (offers[0]?.isGuess ? -1 : 0)
  const type = (typed: string): void => {
    setText(typed)
    setPointedAt(undefined)
  }
  const write = (box: HTMLElement, typed: string): void => {
    // Leaves room for the results above a phone's keyboard.
    if (!isSearching && matchMedia('(pointer: coarse)').matches) box.scrollIntoView()
    type(typed)
    setResult(undefined)
  }
  const apply = (next: SearchResult): void => {
    onChange(next.hero, next.packs)
    setResult(next)
  }
  const take = (offer: Offer | undefined): void => {
    if (!search || !offer) return
    apply(resultOf(search, offer))
    type(offer.rest.join(', '))
  }
  // The box would make spaces of the ends of lines.
  const onPaste = (event: ClipboardEvent<HTMLInputElement>): void => {
    const { currentTarget: box, clipboardData } = event
    const names = clipboardData
      .getData('text')
      .trim()
      .split(/\s*[\n\t]\s*/)
    if (names.length < 2) return
    event.preventDefault()
    write(
      box,
      text.slice(0, box.selectionStart ?? 0) + names.join(', ') + text.slice(box.selectionEnd ?? 0),
    )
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
        aria-expanded={isOpen}
        aria-controls={`${id}-list`}
        aria-activedescendant={isOpen && offers[active] ? `${id}-${active}` : undefined}
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="done"
        placeholder="Sentinel, Longsword +1, Bless"
        value={text}
        onChange={({ target }) => write(target, target.value)}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
      />
      <p className="hint" aria-live="polite">
        {latest?.message ?? (isSearching ? '' : 'Type one name, or several with commas.')}
        {isSearching &&
          offers.length === 0 &&
          ` ${latest ? '' : 'Nothing has that name. '}You can write it yourself, under Features.`}
        {otherWay && (
          <button
            type="button"
            className="plain"
            onMouseDown={keepFocus}
            onClick={() => apply(otherWay.result())}
          >
            {otherWay.label}
          </button>
        )}
      </p>
      <div id={`${id}-list`} role="listbox" aria-label="Found" hidden={!isOpen}>
        {offers.map((offer, at) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the box above takes the keys
          <div
            key={`${offer.detail} ${offer.name}`}
            id={`${id}-${at}`}
            role="option"
            tabIndex={-1}
            aria-selected={at === active}
            onMouseDown={keepFocus}
            onClick={() => take(offer)}
          >
            <b>{offer.name}</b> <span className="hint">{offer.detail}</span>
          </div>
        ))}
      </div>
    </div>
  )
}
