// npm builds a package from a git URL through `prepare` alone. pnpm uses `prepack`, and runs
// `prepare` at each install in a checkout, where there is nothing to do.
import { execSync } from 'node:child_process'

if (!process.env.npm_config_user_agent?.startsWith('pnpm'))
  execSync('npm run prepack', { stdio: 'inherit' })
