import type { Origin } from '@encounter-lab/content/packs/content.ts'
import { lookUp } from '@encounter-lab/content/packs/lookup.ts'
import { InputError } from '@encounter-lab/lab/files/input-error.ts'
import { checkSyntax, parseJson } from '@encounter-lab/lab/files/json.ts'
import { type ReactElement, useState } from 'react'
import { TextField } from '../../form/fields.tsx'
import {
  declaredAt,
  MY_VERSIONS,
  placeOf,
  withFeatureChanged,
  withOursAgain,
} from './feature-edits.ts'
import { unusedName } from './hero-edits.ts'
import type { HeroProps } from './hero-view.ts'
import { ParameterFields } from './parameter-fields.tsx'

/** What was refused stays in view beside the reason, until it is mended. */
interface Refusal {
  readonly message: string
  readonly values?: Readonly<Record<string, unknown>>
}

const bringIntoView = (editor: HTMLElement | null): void => {
  editor?.parentElement?.scrollIntoView({ block: 'nearest' })
}

/** As fields if it is made from a block, and otherwise as JSON. */
export function FeatureEditor({
  view,
  onChange,
  origin,
}: HeroProps & { origin: Origin }): ReactElement {
  const feature = declaredAt(view, origin)
  const block = lookUp(view.content.blocks, feature.block ?? '')
  const place = placeOf(view, origin)
  const ours = place && withOursAgain(view, place)
  const [refusal, setRefusal] = useState<Refusal>()
  const [typed, setTyped] = useState<string>()
  const [wantsJson, setWantsJson] = useState(false)
  const save = (read: () => unknown, values?: Refusal['values']): void => {
    try {
      const { hero, packs } = withFeatureChanged(view, origin, read())
      onChange(hero, packs)
      setRefusal(undefined)
      setTyped(undefined)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      setRefusal({ message: error.message, values })
    }
  }
  const saveJson = (): void => {
    if (typed === undefined) return
    save(() => {
      checkSyntax(typed)
      return parseJson(typed)
    })
  }
  const showsJson = !block || wantsJson
  return (
    <div ref={bringIntoView} className="fields feature-editor">
      {place && (
        <p className="hint wide">
          {place.pack
            ? `Changes go into the pack “${place.pack.name}”, for all of this encounter’s heroes.`
            : `A change copies ${place.entry.name} into the pack “${MY_VERSIONS.name}”, which all of this encounter’s heroes then use.`}
        </p>
      )}
      <div className="wide" role="alert">
        {refusal && <p className="problem">{`Not applied yet. ${refusal.message}`}</p>}
      </div>
      {block && !showsJson && (
        <p className="hint wide">
          {block.name}: {block.summary}
        </p>
      )}
      {!place && !showsJson && (
        <TextField
          label="Feature name"
          value={feature.name}
          onChange={(name) => name && save(() => ({ ...feature, name: unusedName(name, view) }))}
        />
      )}
      {showsJson ? (
        <label className="wide">
          JSON
          <textarea
            rows={10}
            spellCheck={false}
            autoCapitalize="off"
            aria-invalid={!!refusal}
            value={typed ?? JSON.stringify(feature, undefined, 2)}
            onChange={({ target }) => setTyped(target.value)}
            onBlur={saveJson}
          />
        </label>
      ) : (
        <ParameterFields
          block={block}
          content={view.content}
          values={refusal?.values ?? feature.with}
          onChange={(values) => save(() => ({ ...feature, with: values }), values)}
        />
      )}
      <div className="buttons wide">
        {showsJson && (
          <button type="button" aria-disabled={typed === undefined} onClick={saveJson}>
            Apply
          </button>
        )}
        {block && (
          <button type="button" className="plain" onClick={() => setWantsJson(!wantsJson)}>
            {wantsJson ? 'Edit as fields' : 'Edit as JSON'}
          </button>
        )}
        {ours && (
          <button type="button" className="plain" onClick={() => onChange(view.hero, ours)}>
            Use the original {place.entry.name}
          </button>
        )}
      </div>
    </div>
  )
}
