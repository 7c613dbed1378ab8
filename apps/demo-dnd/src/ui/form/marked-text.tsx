import { Fragment, type ReactElement, useId } from 'react'
import { useUncommittedText } from './use-uncommitted-text.ts'

interface Props {
  label: string
  text: string
  /** Where each mark starts and ends, in order and apart. */
  marksIn: (text: string) => readonly (readonly [start: number, end: number])[]
  onChange: (text: string) => void
}

/** A text box with some of its words marked. A change counts once the box is left. */
export function MarkedText({ label, text, marksIn, onChange }: Props): ReactElement {
  const { typedText, setTypedText, commit } = useUncommittedText(onChange)
  const id = useId()
  const shown = typedText ?? text
  const marks = marksIn(shown)
  return (
    <div>
      <label htmlFor={id}>{label}</label>
      <div className="marked-text">
        <span aria-hidden="true">
          {marks.map(([start, end], index) => (
            <Fragment key={start}>
              {shown.slice(marks[index - 1]?.[1], start)}
              <mark>{shown.slice(start, end)}</mark>
            </Fragment>
          ))}
          {`${shown.slice(marks.at(-1)?.[1])}\n`}
        </span>
        <textarea
          id={id}
          rows={1}
          spellCheck={false}
          value={shown}
          onChange={({ target }) => setTypedText(target.value)}
          onBlur={commit}
        />
      </div>
    </div>
  )
}
