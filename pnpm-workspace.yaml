packages:
  - packages/*
  - apps/*
  - tools/*
ignoredBuiltDependencies:
  - esbuild
# A test may use any package, even one that its own package must not depend on.
publicHoistPattern:
  - "@encounter-lab/*"
  - demo-dnd
