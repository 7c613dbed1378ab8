import type { ReactElement, ReactNode } from 'react'

export function FileButton({
  accept,
  multiple,
  onFile,
  children,
}: {
  accept?: string
  multiple?: boolean
  onFile: (file: File) => void
  children: ReactNode
}): ReactElement {
  return (
    <label className="button">
      {children}
      <input
        type="file"
        className="visually-hidden"
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])]
          // So that the same file can be picked again.
          target.value = ''
          for (const file of files) onFile(file)
        }}
      />
    </label>
  )
}
