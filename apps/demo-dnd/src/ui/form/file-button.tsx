import type { ReactElement, ReactNode } from 'react'

export function FileButton({
  accept,
  onFile,
  children,
}: {
  accept: string
  onFile: (file: File) => void
  children: ReactNode
}): ReactElement {
  return (
    <label className="button">
      {children}
      <input
        type="file"
        className="unseen"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0]
          // So that the same file can be picked again.
          target.value = ''
          if (file) onFile(file)
        }}
      />
    </label>
  )
}
