import type { Setting } from '../../kernel/setting'

export const FUDGE_SETTINGS: Setting[] = [
  {
    group: 'fudge',
    key: 'components',
    word: 'components',
    title: 'When components are consumed',
    source: 'The author gives the cost, 10d × level², but not what a failure spends.',
    options: [
      { value: 'always', word: 'always', label: 'On every attempt' },
      { value: 'onSuccess', word: 'success', label: 'On success only' },
    ],
  },
  {
    group: 'fudge',
    key: 'enduranceUses',
    word: 'endurance',
    plotted: 'endurance check adds',
    title: 'What the endurance check adds to 4dF',
    source: 'The author calls for an endurance check, and then a point of Endurance is lost.',
    options: [
      { value: 'current', word: 'current', label: 'Current Endurance' },
      { value: 'maximum', word: 'maximum', label: 'Full Endurance, however tired' },
    ],
  },
  {
    group: 'fudge',
    key: 'enduranceTarget',
    word: 'target',
    plotted: 'endurance check must reach',
    title: 'What the endurance check must reach',
    source: 'The author gives no target.',
    options: [
      { value: 0, word: '0', label: '0' },
      { value: -1, word: '-1', label: '−1, which is kinder' },
      { value: 1, word: '1', label: '+1, which is harsher' },
    ],
  },
]
