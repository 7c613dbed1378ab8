// These files use React's default export. React is CommonJS, and Node 20 finds no named exports
// in it when code generation is disallowed.
export { useActions, useWorld, WorldProvider } from './context.ts'
export {
  useHas,
  usePairs,
  useQuery,
  useQueryData,
  useSources,
  useTargets,
  useTrait,
  useWorldTrait,
} from './hooks.ts'
