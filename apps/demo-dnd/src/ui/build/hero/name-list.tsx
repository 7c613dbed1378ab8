import type { ReactElement } from 'react'

interface Props {
  label: string
  names: readonly string[]
  /** They are the class's defaults, and not the user's. */
  isUsual?: boolean
  onChange: (names: string[]) => void
  /** Goes back to the defaults. */
  onReset?: () => void
}

/** What the search has added. A name may be there twice, as for two daggers. */
export function NameList({ label, names, isUsual, onChange, onReset }: Props): ReactElement {
  return (
    <fieldset className="tags name-list" aria-label={label} data-usual={isUsual}>
      <legend>{isUsual && names.length > 0 ? `${label}: the usual ones` : label}</legend>
      {[...new Set(names)].map((name) => {
        const count = names.filter((one) => one === name).length
        return (
          <button
            key={name}
            type="button"
            aria-label={`Remove ${name}`}
            onClick={() => onChange(names.toSpliced(names.lastIndexOf(name), 1))}
          >
            {count > 1 ? `${name} (${count})` : name} ×
          </button>
        )
      })}
      {names.length === 0 && <span className="hint">None</span>}
      {isUsual && names.length > 0 && (
        <button
          type="button"
          className="plain"
          aria-label={`Clear ${label}`}
          onClick={() => onChange([])}
        >
          Clear
        </button>
      )}
      {!isUsual && onReset && (
        <button
          type="button"
          className="plain"
          aria-label={`Use the usual ${label}`}
          onClick={onReset}
        >
          Use the usual
        </button>
      )}
    </fieldset>
  )
}
