import { diceText, plural, signed } from '@encounter-lab/lab/text/words.ts'
import { sameCell } from '@encounter-lab/tabletop/board.ts'
import { Armor } from '@encounter-lab/tabletop/creature.ts'
import { Rng } from '@encounter-lab/tabletop/dice.ts'
import { initiativeOrder } from '@encounter-lab/tabletop/turn-order.ts'
import type { Entity } from 'ecs-schedule'
import { type ReactElement, useRef, useState } from 'react'
import { Attack, Speed } from '../../ecs/rules/traits.ts'
import type { Checkpoint } from '../../storage/saved-fight.ts'
import { type CardFact, CreatureCard } from '../creature/creature-card.tsx'
import { GameProvider } from '../game/game-provider.tsx'
import type { PointerInput } from '../game/view.ts'
import { squareOf } from '../game/view.ts'
import { Guide } from '../play/guide.tsx'
import { PlayScreen } from '../play/play-screen.tsx'
import { takeFreshSeed } from '../play/seed.ts'
import { useStore } from '../use-store.ts'
import { keysOf, point } from './input.ts'
import { boardPreviewOf } from './preview.ts'
import { SkirmishBar } from './skirmish-bar.tsx'
import type { SkirmishGame } from './skirmish-game.ts'
import { skirmishTotalsOf } from './totals.ts'
import { useScene } from './use-scene.ts'
import { useTurn } from './use-turn.ts'

interface Props {
  game: SkirmishGame
  /** Puts another game in this one's place. */
  onGame: (game: SkirmishGame, isRestart: boolean) => void
}

function factsOf(creature: Entity): CardFact[] {
  const { name, bonus, damage, range } = creature.getOrThrow(Attack)
  return [
    ['Armour class', `${creature.read(Armor, 'ac')}`],
    ['Speed', plural(creature.read(Speed, 'cells'), 'step')],
    [name, `${signed(bonus)} to hit, ${diceText(damage)}, range ${range}`],
  ]
}

function Skirmish({ game, onGame }: Props): ReactElement {
  // For the history, which the world does not hold.
  useStore(game)
  const gameArea = useRef<HTMLDivElement>(null)
  const [openId, setOpenId] = useState<number>()
  const [pointed, setPointed] = useState<{ input: PointerInput; at: Checkpoint | undefined }>()
  // The pointer's place is forgotten as soon as something happens in the fight.
  const input = pointed?.at === game.history.now ? pointed?.input : undefined
  const turn = useTurn()
  const scene = useScene(turn)
  const token = scene.tokens.find(({ id }) => id === openId)
  const creature = initiativeOrder(game.world).find((one) => one.id() === openId)
  return (
    <>
      <PlayScreen
        game={game}
        gameArea={gameArea}
        scene={scene}
        preview={boardPreviewOf(game.world, turn, input)}
        hint="Tap a lit cell to move there, or a goblin to see the chance to hit it."
        keys={keysOf(game, turn)}
        onPoint={(now) => {
          const isSame = now.gesture === input?.gesture && sameCell(squareOf(now), squareOf(input))
          if (!isSame) setPointed({ input: now, at: game.history.now })
          if (!isSame || now.gesture !== 'hover') point(game, turn, now)
        }}
        onOpen={setOpenId}
        onRestart={(hasNewSeed) =>
          onGame(game.restarted(hasNewSeed ? takeFreshSeed() : undefined), !hasNewSeed)
        }
        seedLink={`?seed=${game.world.read(Rng, 'seed')}`}
        totalsOf={skirmishTotalsOf}
        actionBar={
          <SkirmishBar
            game={game}
            turn={turn}
            focusBoard={() => gameArea.current?.focus({ preventScroll: true })}
          />
        }
        panels={
          <Guide
            isOpen
            keys={
              <>
                Arrows step, <kbd>A</kbd> attacks, <kbd>P</kbd> poisons, <kbd>E</kbd> ends the turn,{' '}
                <kbd>U</kbd> undoes. While aiming, <kbd>Tab</kbd> picks, <kbd>Enter</kbd> confirms
                and <kbd>Esc</kbd> cancels.
              </>
            }
          >
            Choose a lit cell to move, then a foe in reach to attack. Acting ends the turn. Goblins
            hunt the hero with the fewest hit points.
          </Guide>
        }
      />
      {token && creature && (
        <CreatureCard
          token={token}
          facts={factsOf(creature)}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </>
  )
}

export function SkirmishPlay({ game, onGame }: Props): ReactElement {
  return (
    <GameProvider game={game}>
      <Skirmish game={game} onGame={onGame} />
    </GameProvider>
  )
}
