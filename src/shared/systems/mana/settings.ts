import type { Setting } from '../../kernel/setting'

export const MANA_SETTINGS: Setting[] = [
  {
    group: 'mana',
    key: 'abilityTerm',
    word: 'pool',
    plotted: 'pool',
    title: 'What the ability gives the pool',
    source:
      'The author writes “2(Int)” in six formulas, and “modifier plus constitution modifier” in the prose.',
    options: [
      { value: 'modifier', word: 'modifier', label: '2 × the modifier' },
      { value: 'score', word: 'score', label: '2 × the score' },
      { value: 'withCon', word: 'con', label: 'The modifier + the Con modifier' },
    ],
  },
  {
    group: 'mana',
    key: 'domainMana',
    word: 'domains',
    plotted: 'domain mana',
    title: 'A cleric’s domain mana',
    source: 'The author lists a grant for every odd level, from 4 to 54.',
    options: [
      { value: 'sum', word: 'sum', label: 'The grants add up' },
      { value: 'latest', word: 'latest', label: 'Only the latest counts' },
    ],
  },
  {
    group: 'mana',
    key: 'recovery',
    word: 'recovery',
    plotted: 'recovery',
    title: 'Recovery',
    source: 'The author says that Con and level matter, but gives no formula.',
    options: [
      { value: 'flat', word: 'flat', label: 'Flat rates' },
      { value: 'scaled', word: 'scaled', label: 'Add the Con modifier and half the casting level' },
    ],
  },
  {
    group: 'mana',
    key: 'checkAbility',
    word: 'check',
    plotted: 'casting check',
    title: 'The ability in the casting check',
    source: 'The author’s check is a skill check, and Knowledge: religion is an Int skill.',
    options: [
      { value: 'skill', word: 'skill', label: 'The skill’s own ability' },
      { value: 'pool', word: 'pool', label: 'The pool ability' },
    ],
  },
  {
    group: 'mana',
    key: 'sittingHours',
    word: 'sitting',
    title: 'The longest sitting with a gem',
    source: 'The author gives 2 hours a point. A sitting that reaches the limit is broken.',
    options: [
      { value: 24, word: '24h', label: '24 hours' },
      { value: 8, word: '8h', label: '8 hours' },
      { value: 48, word: '48h', label: '48 hours' },
      { value: 20_000, word: 'unlimited', label: 'No limit' },
    ],
  },
  {
    group: 'mana',
    key: 'gems',
    word: 'gems',
    title: 'A gem that has been drawn on',
    source: 'The author says that a gem is worthless once it has held mana.',
    options: [
      { value: 'forLife', word: 'life', label: 'Its capacity is for life' },
      { value: 'refillable', word: 'refill', label: 'It can be refilled' },
    ],
  },
  {
    group: 'mana',
    key: 'adderChanneling',
    word: 'adders',
    title: 'Channeling from a spell adder',
    source: 'The author’s DC is 10 + the mana used, and an adder uses none.',
    options: [
      { value: 'noMana', word: 'ten', label: 'DC 10' },
      { value: 'usualCost', word: 'cost', label: 'DC 10 + the usual cost' },
    ],
  },
]
