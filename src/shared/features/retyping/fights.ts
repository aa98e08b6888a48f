import type { CommandOf } from '../../engine/commands'
import { clause, dieWords, listed, namesOf, type Wordings, type Words } from '../../kernel/wording'
import { landingWords } from '../../world/casting/wording'
import { routinesOf } from '../../world/creatures/attacks'

type Group = Omit<CommandOf<'addFoes'>, 'type' | 'more'>

const groupWords = ({
  name,
  count = 1,
  initiative,
  hp,
  rollHp,
  modifier,
  hidden,
  ally,
  plain,
}: Group): Words => [
  [name, count !== 1 && `x${count}`],
  clause('init', initiative),
  clause('hp', hp ?? (rollHp && 'roll')),
  clause('mod', modifier),
  [hidden && 'hidden', ally && 'ally', plain && 'plain'],
]

/** A group that leads with its number cannot be taken for the rest of a name such as “Bear, Brown”. */
const groupsWords = ([first, ...more]: readonly Group[]): Words =>
  listed([
    first && groupWords(first),
    ...more.map((group) => [group.count ?? 1, groupWords({ ...group, count: 1 })]),
  ])

export const fightWordings: Wordings = {
  startFight: () => 'fight',
  runEncounter: ({ encounter }, { encounters }) => ['fight', encounters[encounter]?.name],
  prepareEncounter: ({ name, foes = [] }) => ['prepare', name, 'with', groupsWords(foes)],
  addToEncounter: ({ encounter, foe, more = [] }, { encounters }) => [
    'prepare',
    encounters[encounter]?.name,
    'with',
    groupsWords([foe, ...more]),
  ],
  addFoes: ({ more = [], ...group }) => ['add', groupsWords([group, ...more])],
  next: () => 'next',
  endFight: () => 'end',
  removeFromFight: ({ who }, campaign) => ['remove', namesOf(campaign, who)],
  setInitiative: ({ who, count }, campaign) => [namesOf(campaign, who), 'init', count ?? 'roll'],
  wait: ({ who, how }, campaign) => [namesOf(campaign, who), how],
  act: ({ who, when }, campaign) => [namesOf(campaign, who), 'act', when],
  markDown: ({ who, down }, campaign) => [namesOf(campaign, who), down ? 'down' : 'stand'],
  takeSide: ({ who, ally }, campaign) => [namesOf(campaign, who), ally ? 'ally' : 'foe'],
  hide: ({ who, hidden }, campaign) => [namesOf(campaign, who), hidden ? 'hide' : 'reveal'],
  attack({ who, full = false, target, way, rolls }, campaign) {
    const foe = campaign.foes[who]
    const routines = foe ? routinesOf(foe, full) : []
    const weaponsOf = (at: number): string[] => routines[at]?.strikes.map(({ name }) => name) ?? []
    // A weapon names the first routine that has it.
    const weapon =
      way &&
      weaponsOf(way).find((name) => routines.findIndex((_, at) => weaponsOf(at).includes(name)) === way)
    return [
      [namesOf(campaign, who), full && 'full', 'attack', namesOf(campaign, target)],
      way !== 0 && clause('with', weapon),
      clause('roll', listed(rolls)),
    ]
  },
  aim: ({ who, target }, campaign) => [namesOf(campaign, who), 'target', namesOf(campaign, target)],
  dealAttack: ({ who, reduced }, campaign) => [namesOf(campaign, who), 'deal', reduced === false && 'bypass'],
  breathe: ({ who, on, amount, of, dc, saved = [], failed = [] }, campaign) => [
    [namesOf(campaign, who), 'breathe on', namesOf(campaign, on), 'for', amount, of, 'dc', dc],
    saved.length + failed.length > 0 && ['saved', namesOf(campaign, saved) || 'none'],
  ],
  castAsFoe: (cast, campaign) => [
    [namesOf(campaign, cast.who), 'cast', cast.spell, landingWords(campaign, cast)],
    [clause('cl', cast.casterLevel), clause('dc', cast.saveDc)],
  ],
  rollDice: ({ dice }) => ['roll', dice],
  rollSave: (roll, campaign) => [
    namesOf(campaign, roll.who),
    'save',
    roll.save,
    clause('dc', roll.dc),
    dieWords(roll),
  ],
  struggle: (roll, campaign) => [namesOf(campaign, roll.who), 'struggle', dieWords(roll)],
}
