import { defineConfig } from 'vitest/config'
import projects from './vitest.workspace.ts'

// The default leaves one core idle, which on two is half of them.
export default defineConfig({ test: { projects, maxWorkers: '100%' } })
