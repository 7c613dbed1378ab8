import React, { type ReactElement, type ReactNode } from 'react'
import type { Actions } from '../world/actions.ts'
import type { World } from '../world/world.ts'

const WorldContext = React.createContext<World | undefined>(undefined)

export function WorldProvider(props: { world: World; children?: ReactNode }): ReactElement {
  return React.createElement(WorldContext.Provider, { value: props.world }, props.children)
}

export function useWorld(): World {
  const world = React.useContext(WorldContext)
  if (world === undefined) throw new Error('This hook needs a <WorldProvider> above it')
  return world
}

/** The provided world's actions. They keep their identity for as long as the world does. */
export function useActions<Bound>(actions: Actions<Bound>): Bound {
  return actions(useWorld())
}
