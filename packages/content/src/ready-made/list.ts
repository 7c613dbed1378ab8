import { drawn, type ReadyMade } from './drawn.ts'

export const READY_MADE: readonly ReadyMade[] = [
  drawn({
    name: 'Ambush at the Ford',
    level: 1,
    idea: 'Archers hold the far bank. Use the boulders for cover, or wade across and close in.',
    measured: { win: 0.98, anyLost: 0.03 },
    ground: 'grass',
    party: ['Fighter', 'Rogue', 'Cleric', 'Wizard'],
    foes: { g: { monster: 'Goblin Warrior' }, m: { monster: 'Goblin Minion' } },
    picture: `
      TT.....ww....TT
      T..*...ww..g..T
      .......ww.o....
      ..2..o..ww...m.
      ........ww.g.*.
      ===3=1=========
      ==4=========m==
      .......ww......
      ....o..ww..o.g.
      .*.....ww...m..
      T.....ww..*...T
      TT.T..ww....TTT`,
  }),
  drawn({
    name: 'Night at the Mill',
    level: 2,
    idea: 'The dead keep coming, but only two can fit a doorway. Hold it, and watch the back door.',
    measured: { win: 0.96, anyLost: 0.05 },
    ground: 'swamp',
    doors: [
      { line: [7.5, 5, 7.5, 7], open: true },
      { line: [3, 2.5, 4, 2.5], open: false },
    ],
    party: ['Paladin', 'Barbarian', 'Cleric', 'Ranger'],
    foes: {
      z: { monster: 'Zombie' },
      Z: { monster: 'Ogre Zombie' },
      s: { monster: 'Skeleton', arrives: { round: 2 } },
      u: { monster: 'Ghoul', arrives: { round: 2 } },
    },
    picture: `
      T.u....*..T...T
      .............s.
      .##=####...z...
      .#=====#.....s.
      .#=4=#=#..*..z.
      .#===1=========
      .#=3=2======z==
      .#=====#.z..Z..
      .##====#..z...*
      .#######.......
      wwww......z..TT
      wwwwwwww..*.TTT`,
  }),
  drawn({
    name: 'The Webbed Wood',
    level: 3,
    idea: 'Spiders come from all sides and pin whoever strays. Stay together, and cut each other free.',
    measured: { win: 0.92, anyLost: 0.11 },
    ground: 'grass',
    party: ['Fighter', 'Druid', 'Rogue', 'Bard'],
    foes: {
      S: { monster: 'Giant Spider' },
      e: { monster: 'Ettercap' },
      s: { monster: 'Giant Wolf Spider' },
    },
    picture: `
      TTT*..T..*..TTT
      TS..*....T.e..T
      T.....S*......*
      .*.T.......T...
      .......2.......
      ====T=3==1=====
      .*.....4....T*.
      T...*.....*....
      ..T.....T...S..
      *.e...*.......T
      T.*......s.*..T
      TTT..T.*..T.TTT`,
  }),
  drawn({
    name: 'Rite in the Crypt',
    level: 4,
    idea: 'Fanatics cast from behind a wall of bones. Get past it, and break their concentration.',
    measured: { win: 0.98, anyLost: 0.03 },
    ground: 'stone',
    ceiling: 15,
    party: ['Paladin', 'Monk', 'Cleric', 'Sorcerer'],
    foes: {
      f: { monster: 'Cultist Fanatic' },
      k: { monster: 'Skeleton' },
      M: { monster: 'Minotaur Skeleton' },
      u: { monster: 'Ghast' },
    },
    picture: `
      ###############
      ####....~..M.##
      ####.#####....#
      #....#..k#....#
      #.2.....~.ok.f#
      #=3=1=====u=f=#
      #=4=======u=k=#
      #.......~.ok.f#
      #~...#..k#....#
      ####.#####.M..#
      ####...~.....##
      ###############`,
  }),
  drawn({
    name: 'Troll Bridge',
    level: 5,
    idea: 'Trolls get up again unless they are burned. Hold the bridge, and keep fire for the last blow.',
    measured: { win: 0.98, anyLost: 0.02 },
    ground: 'swamp',
    party: ['Fighter', 'Cleric', 'Rogue', 'Wizard'],
    foes: { R: { monster: 'Troll' }, g: { monster: 'Goblin Warrior' } },
    picture: `
      T*..wwwww..*.TTT
      T....wwwww.....T
      ..*..wwwww.....*
      ..3.*wwwww..R...
      .....wwwww......
      ==2=1=====R=====
      =4==============
      .....wwwww......
      .*..wwwww...o.g.
      T...wwwww.*R....
      T.*..wwwww.....T
      TT...wwwwww.*.TT`,
  }),
  drawn({
    name: 'The Warband',
    level: 6,
    idea: 'Too many to fight one by one. Let them bunch up in the pass, and catch them all at once.',
    measured: { win: 0.94, anyLost: 0.07 },
    ground: 'sand',
    party: ['Barbarian', 'Cleric', 'Wizard', 'Druid'],
    foes: {
      h: { monster: 'Hobgoblin Warrior' },
      c: { monster: 'Hobgoblin Captain' },
      G: { monster: 'Ogre' },
      W: { monster: 'Worg', arrives: { round: 2 } },
      b: { monster: 'Bugbear Stalker', arrives: { round: 2 } },
    },
    picture: `
      ooo..oooooo..ooo
      ob....oooo..h.W.
      ...*..~ooo.h.G..
      ..4....oo~.hh..h
      ........~..h..c.
      ==3=2=1===h==c==
      ==========h===h=
      ........~..h....
      .*...~.oo...h.c.
      ......oooo.hG...
      ob.*..oooo~h..W.
      ooo..oooooo.hh..`,
  }),
  drawn({
    name: 'The Mage’s Gallery',
    level: 8,
    idea: 'A spell can be countered only by one who sees it cast. Fight for the lines of sight between the pillars.',
    measured: { win: 0.91, anyLost: 0.12 },
    ground: 'stone',
    ceiling: 20,
    party: ['Paladin', 'Rogue', 'Bard', 'Wizard'],
    foes: { m: { monster: 'Mage' }, a: { monster: 'Animated Armor' }, y: { monster: 'Gargoyle' } },
    picture: `
      ################
      #...#......#...#
      #.2.....y....m.#
      #....#..#..#...#
      #..............#
      ===3=1====a====#
      ==4=======a====#
      #..............#
      #....#..#..#...#
      #.......y....m.#
      #...#..ww..#...#
      ################`,
  }),
  drawn({
    name: 'The White Wyrm',
    level: 10,
    idea: 'One breath can catch the whole party, and it acts between your turns. Spread out, and wear down its resistance.',
    measured: { win: 0.76, anyLost: 0.26 },
    ground: 'snow',
    ceiling: 20,
    party: ['Fighter', 'Paladin', 'Cleric', 'Warlock'],
    foes: {
      D: { monster: 'Adult White Dragon' },
      i: { monster: 'Ice Mephit' },
      Y: { monster: 'Young White Dragon' },
    },
    picture: `
      TTT.T...~..ooooo
      T........Y...ooo
      ...4..o......i.o
      T.......~.....i.
      ....1......D....
      =======.........
      ===2===.........
      .3.....www....i.
      T....o.wwww..~i.
      ...*....ww..i..o
      TT........o.i.oo
      TTT.T..T..oooooo`,
  }),
]
