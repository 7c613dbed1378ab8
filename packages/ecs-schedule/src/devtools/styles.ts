import type { CSSProperties } from 'react'

type Part = 'panel' | 'pane' | 'bar' | 'control' | 'list' | 'muted' | 'data' | 'cell' | 'problem'

/** Inline, so that the panel needs no stylesheet and works under a strict Content Security Policy. */
export const styles: Record<Part, CSSProperties> = {
  panel: {
    display: 'flex',
    flexWrap: 'wrap',
    borderTop: '1px solid #3a404e',
    background: '#0f1115',
    color: '#e6e6e6',
    font: '12px/1.6 ui-monospace, monospace',
  },
  pane: { flex: '1 1 340px', minWidth: 0, maxHeight: 270, padding: '8px 12px', overflow: 'auto' },
  bar: { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8, marginBottom: 4 },
  control: {
    minHeight: 26,
    padding: '0 8px',
    border: '1px solid #4a5162',
    borderRadius: 4,
    background: '#20242d',
    color: 'inherit',
    font: 'inherit',
  },
  list: { margin: 0, padding: 0, listStyle: 'none' },
  muted: { color: '#a3a9b6' },
  data: { paddingLeft: 16, overflowWrap: 'anywhere' },
  cell: { padding: '0 16px 0 0', textAlign: 'left' },
  problem: { margin: 0, color: '#ffb0a6' },
}
