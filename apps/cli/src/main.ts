#!/usr/bin/env node
import '@encounter-lab/lab/files/no-eval.ts'
import { availableParallelism } from 'node:os'
import { MOST_RUNS } from '@encounter-lab/lab/encounter/schema.ts'
import {
  hint,
  InputError,
  problemText,
  quoted,
  throwInputError,
} from '@encounter-lab/lab/files/input-error.ts'
import { LEAST_SHARE } from '@encounter-lab/lab/simulate/tune.ts'
import { InvalidArgumentError, Option, program } from 'commander'
import { fight } from './fight.ts'
import { importFiles } from './import.ts'
import { monsters } from './monsters.ts'
import { serve, USUAL_PORT } from './serve.ts'
import { simulate } from './simulate.ts'
import { showProgress, warn } from './terminal.ts'
import { TARGET_FLAGS, tune } from './tune.ts'

const MOST_WORKERS = 64

function wholeNumber(
  flags: string,
  about: string,
  least: number,
  most: number,
  usual?: number,
): Option {
  return new Option(flags, about).default(usual).argParser((text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN
    if (value >= least && value <= most) return value
    const limit = most.toLocaleString('en')
    throw new InvalidArgumentError(
      value > most
        ? `That is past the limit of ${limit}.`
        : `It must be a whole number from ${least} to ${limit}.`,
    )
  })
}

const seed = wholeNumber(
  '--seed <S>',
  'fixes the dice (default: the file’s, or 1)',
  0,
  Number.MAX_SAFE_INTEGER,
)

const workers = wholeNumber(
  '--workers <N>',
  'how many threads',
  1,
  MOST_WORKERS,
  availableParallelism(),
)

function target(flag: keyof typeof TARGET_FLAGS, about: string): Option {
  const others = Object.keys(TARGET_FLAGS).filter((other) => other !== flag)
  return new Option(`--${flag.replace(/[A-Z]/, '-$&').toLowerCase()} <percent>`, about)
    .conflicts(others)
    .argParser((text) => {
      const share = Number(/^(\d+(?:\.\d+)?) ?%$/.exec(text)?.[1]) / 100
      if (share >= LEAST_SHARE && share <= 1 - LEAST_SHARE) return share
      throw new InvalidArgumentError('Give a percentage from 1% to 99%, with its sign.')
    })
}

program.name('encounter-lab').description('Learn how deadly a 5E compatible encounter is.')

program
  .command('serve', { isDefault: true })
  .description('serve the game on this computer, and print its address (the default)')
  .addOption(wholeNumber('--port <N>', 'or 0 for any that is free', 0, 65_535, USUAL_PORT))
  .allowExcessArguments()
  .action((options, { args: [word] }) => {
    const commands = program.commands.map((command) => command.name())
    return word
      ? throwInputError('', `There is no command ${quoted(word)}.${hint(word, commands)}`)
      : serve(options)
  })

program
  .command('simulate')
  .description('run an encounter many times')
  .argument('<file>', 'an encounter file')
  .addOption(
    wholeNumber('--runs <N>', 'how many fights (default: the file’s, or 10000)', 1, MOST_RUNS),
  )
  .addOption(seed)
  .addOption(workers)
  .option('--json', 'print the results as JSON')
  .action(simulate)

program
  .command('fight')
  .description('print the log of one run of a simulation')
  .argument('<file>', 'an encounter file')
  .addOption(seed)
  .addOption(wholeNumber('--run <I>', 'which run, counted from 0', 0, MOST_RUNS, 0))
  .option('--why', 'give the reason for each decision')
  .action(fight)

program
  .command('tune')
  .description('find the smallest changes that meet a target for risk')
  .argument('<file>', 'an encounter file')
  .addOption(target('lostUnder', 'the most chance that anyone is lost'))
  .addOption(target('lostOver', 'the least chance of that'))
  .addOption(target('deathUnder', 'the most that anyone may die, such as 10%'))
  .addOption(target('deathOver', 'the least that anyone should die'))
  .addOption(target('wipeUnder', 'the most that the party may be wiped out'))
  .addOption(target('wipeOver', 'the least that it should be'))
  .addOption(seed)
  .addOption(workers)
  .option('--json', 'print the changes as JSON')
  .action(tune)

program
  .command('monsters')
  .description('list the bestiary, or show one creature')
  .argument('[name...]', 'the creature to show')
  .option('--json', 'print as JSON')
  .action(monsters)

program
  .command('import')
  .description('read stat blocks, a party, a pack or a map, and report what was understood')
  .argument('<file...>', 'text, Markdown, JSON, CSV, a Universal VTT map or a picture')
  .option('--json', 'print as JSON')
  .action(importFiles)

// A reader such as `head` may stop listening.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') warn([error.message])
  process.exit(error.code === 'EPIPE' ? 0 : 1)
})

program.parseAsync().catch((error: Error) => {
  showProgress(1)
  warn(error instanceof InputError ? error.problems.map(problemText) : [error.message])
  process.exitCode = 1
})
