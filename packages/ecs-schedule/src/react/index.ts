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
