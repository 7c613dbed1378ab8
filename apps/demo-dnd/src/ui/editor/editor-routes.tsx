import { type ReactElement, type ReactNode, useCallback, useEffect, useState } from 'react'
import { Redirect } from 'wouter'
import { navigate } from 'wouter/use-hash-location'
import { records } from '../../storage/records.ts'
import { Loading } from '../shell/lazy-screen.tsx'
import { useJob } from '../use-job.ts'
import { useCollection } from '../use-store.ts'
import { EditorContext } from './editor-context.ts'
import { EditorPage, type Screen } from './editor-page.tsx'
import { editorAt, idIn, newPath, rememberOpenPath, resumedPath } from './encounter-path.ts'

/** The encounter gets an id of its own, under which its first edit is saved. */
export function SharedLink({ link }: { link: string }): ReactElement {
  return <Redirect to={`/simulate/${newPath(`shared/${link}`)}`} replace />
}

function OpenFailure({
  problem,
  children,
}: {
  problem: string
  children?: ReactNode
}): ReactElement {
  return (
    <main className="page">
      <div className="open-failure" role="status">
        <p className="problem">{problem}</p>
        {children}
        <button type="button" onClick={() => navigate(`/build/${newPath()}`)}>
          New encounter
        </button>
      </div>
    </main>
  )
}

interface Props {
  screen: Screen
  path: string
  children: ReactNode
}

function OpenEncounter({ screen, path, children }: Props): ReactElement {
  const id = idIn(path)
  const record = records.get(id)
  const isFound = !!record || path !== id
  const [firstPath] = useState(path)
  const { value: editor, error } = useJob(useCallback(() => editorAt(firstPath), [firstPath]))
  useEffect(() => rememberOpenPath(path), [path])
  if (!isFound) return <OpenFailure problem="That encounter is not in this browser." />
  if (record?.isDeleted)
    return (
      <OpenFailure problem={`${record.name} is deleted, so no change to it would be saved.`}>
        <button type="button" onClick={() => records.update(id, { isDeleted: false })}>
          Bring it back
        </button>
      </OpenFailure>
    )
  if (error) return <OpenFailure problem={`That encounter can’t be opened. ${error}`} />
  if (!editor) return <Loading />
  return (
    <EditorContext value={editor}>
      {/* Once saved, the address drops the share link, which holds the encounter as it was before the edits. */}
      {record && path !== id && <Redirect to={`/${screen}/${id}`} replace />}
      <EditorPage screen={screen}>{children}</EditorPage>
    </EditorContext>
  )
}

/** Shows Build or Simulate for the encounter that the address names, or else for the one last open. */
export function EncounterRoute({
  path,
  ...props
}: Omit<Props, 'path'> & { path: string | undefined }): ReactElement {
  if (!useCollection(records)) return <Loading />
  if (!path) return <Redirect to={`/${props.screen}/${resumedPath()}`} replace />
  return <OpenEncounter key={idIn(path)} path={path} {...props} />
}
