export { Devtools, type DevtoolsProps } from './panel.tsx'
