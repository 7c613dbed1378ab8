import { type ComponentType, type ReactElement, useEffect, useState } from 'react'
import { useErrorBoundary } from 'react-error-boundary'

export function Loading(): ReactElement {
  return <main aria-busy="true" />
}

/** A screen that is loaded when it is first shown. React's `lazy` would hold it back for 300 ms. */
export function lazyScreen<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Screen: ComponentType<Props> | undefined
  // biome-ignore lint/correctness/noComponentHookFactories: it is called once, at the top of a module
  return function LazyScreen(props: Props): ReactElement {
    const [, setLoaded] = useState(false)
    const { showBoundary } = useErrorBoundary()
    useEffect(() => {
      load().then((loaded) => {
        Screen = loaded
        setLoaded(true)
      }, showBoundary)
    }, [showBoundary])
    return Screen ? <Screen {...props} /> : <Loading />
  }
}
