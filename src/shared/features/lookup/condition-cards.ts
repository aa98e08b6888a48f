import { capitalised } from '../../base/words'
import { ABILITY_NAMES } from '../../world/creatures/abilities'
import { CONDITION_RULES, modifiersOfCondition, type Condition } from '../../world/creatures/conditions'
import { modifierWords } from '../../world/creatures/modifiers'

/** A rule in our own words, with who sees to which part of it. */
export interface RuleCard {
  means: string
  applied?: string[]
  left?: string
}

const WORSENS = 'A second fear makes it worse'

/** `applied` has only what the condition's figures do not already say. */
const CARDS: Record<Condition, RuleCard> = {
  asleep: {
    means: 'In a magical sleep, and helpless. Noise does not wake it, but a wound or a shaking does.',
    applied: ['Damage wakes it'],
    left: 'Lifting it when a friend spends a standard action to wake the sleeper.',
  },
  blinded: {
    means: 'It sees nothing, so it is easier to hit, goes at half speed, and misses half the time.',
    left: 'The 50% miss chance, the half speed, and −4 on Search and most Str and Dex skills. Whatever needs sight fails.',
  },
  confused: {
    means:
      'Roll d% as each of its turns starts. 1–10: it goes for the caster. 11–20: it does as it likes. 21–50: it babbles. 51–70: it runs from the caster. 71–100: it attacks whoever is nearest.',
    left: 'The roll, and what comes of it. If it has been attacked, it strikes back on its next turn instead.',
  },
  cowering: { means: 'Too terrified to do anything, and easier to hit.' },
  dazed: { means: 'It loses its actions, most often for one round, but defends itself as well as ever.' },
  dazzled: {
    means: 'Glare spoils its sight a little: −1 to attack, Search and Spot.',
    left: 'The −1 on Search and Spot.',
  },
  deafened: {
    means: 'It hears nothing, is slow to react, and spoils one spoken spell in five.',
    applied: ['A mana caster’s 20% chance to lose a spoken spell'],
    left: 'That chance for any other caster. Listen checks fail.',
  },
  entangled: {
    means:
      'Caught in something that drags at it. It goes at half speed, or not at all if the bonds are anchored. A spell takes Concentration, DC 15 + its level.',
    applied: ['A mana caster’s Concentration check'],
    left: 'That check for any other caster, and the speed. It cannot run or charge.',
  },
  exhausted: {
    means: 'Utterly spent: weak, clumsy and at half speed. An hour of full rest leaves it only fatigued.',
    applied: ['A character’s hour of sleep or bed rest eases it, unless it is timed'],
    left: 'The half speed.',
  },
  fascinated: {
    means:
      'It stays where it is and stares. A possible danger earns it a new save, and a plain one ends the fascination.',
    left: 'Those saves, and −4 on Listen, Spot and other reactions. A friend can shake it free with a standard action.',
  },
  fatigued: {
    means: 'Too tired to run or charge, until it has had 8 hours of full rest.',
    applied: [
      'A second fatigue makes it exhausted',
      'A character’s 8 hours of sleep or bed rest lift it, unless it is timed',
    ],
    left: 'The ban on running and charging.',
  },
  'flat-footed': {
    means: 'Not yet ready, as everyone is before their first turn of a fight.',
    left: 'Putting it on and lifting it. It makes no attack of opportunity, and is open to sneak attacks.',
  },
  frightened: {
    means:
      'It runs from what it fears, by magic if that is the only way, and fights only if it cannot get away.',
    applied: [WORSENS],
    left: 'Its flight.',
  },
  grappling: {
    means:
      'Locked in a hold. It can wrestle, try to escape, or strike at −4 with a light or natural weapon. A spell must need no gestures, and takes Concentration, DC 20 + its level.',
    applied: ['A mana caster’s Concentration check'],
    left: 'The grapple checks, and what it may do. It threatens no squares, and keeps its Dex bonus against those whom it grapples.',
  },
  helpless: {
    means:
      'At its enemies’ mercy. A coup de grace takes a full round, and is a sure critical hit: if it lives, it must make a Fortitude save of DC 10 + the damage, or die.',
    left: 'The +4 on melee attacks against it, sneak attacks, and the coup de grace.',
  },
  incorporeal: {
    means:
      'It has no body. Only magic and other bodiless things can hurt it, and it ignores half of all harm from a solid source, unless that is force or ghost touch.',
    left: 'All of it. Roll the 50% before you give it damage.',
  },
  invisible: {
    means: 'It cannot be seen. Attackers must find its square, and even then miss half the time.',
    left: 'Counting the +2, the 50% miss chance, and that its targets lose their Dex bonus to AC. Hiding it from the players is another act.',
  },
  nauseated: {
    means: 'Retching. It has one move action a turn, and cannot attack, cast or concentrate.',
    left: 'Its one move action.',
  },
  panicked: {
    means: 'It lets go of what it holds and bolts, by any path. If it is cornered, it cowers.',
    applied: ['The −2 on attacks is kept from the lesser fears'],
    left: 'Its flight, and what it drops. It may cast a spell to escape: add “anyway”.',
  },
  paralyzed: {
    means: 'Rigid and helpless, though its mind still works.',
    left: 'Purely mental actions: add “anyway”. On the wing it falls, and in water it may drown.',
  },
  petrified: {
    means: 'It is a statue, and knows nothing. Any piece that is missing when it is restored stays missing.',
    left: 'Damage to the statue.',
  },
  pinned: {
    means: 'Held fast in a grapple, though not helpless. Its captor may also stop it from speaking.',
    applied: ['A mana caster’s Concentration check'],
    left: 'Counting the −4, which is only shown beside its AC. Its grapple or Escape Artist check. If that succeeds, it is still grappling.',
  },
  prone: {
    means: 'Lying on the ground: a poor fighter, an easy mark for a blade, and a hard one for an arrow.',
    left: 'Counting the changes to AC, which are only shown beside it. Standing up is a move action, and draws attacks of opportunity. Its only ranged weapon is a crossbow.',
  },
  shaken: { means: 'The mildest fear: it stands its ground, but its nerve is poor.', applied: [WORSENS] },
  sickened: { means: 'Queasy, and worse at nearly everything. Its spells’ damage is not lessened.' },
  stunned: {
    means: 'Reeling. It loses its actions, lets go of what it holds, and is easier to hit.',
    left: 'What it drops.',
  },
  turned: {
    means: 'Undead that holy power has driven off. It flees for 10 rounds, and cowers if it cannot.',
    left: 'The turning check, and its flight.',
  },
  unconscious: { means: 'Out cold, and helpless.' },
}

/** What is applied is read from the condition's own rule, so the two cannot disagree. */
export function conditionCard(condition: Condition): RuleCard {
  const { stops, losesDex, zeroes = [], brings, immunity } = CONDITION_RULES[condition]
  const { applied = [], ...card } = CARDS[condition]
  const all = [
    ...modifiersOfCondition(condition).map(modifierWords),
    losesDex && 'No Dex bonus to AC',
    ...zeroes.map((ability) => `${ABILITY_NAMES[ability]} counts as 0`),
    stops && 'It cannot cast, or work at a task',
    brings && `${capitalised(brings)} as well`,
    ...applied,
    immunity && `Whatever is immune to ${immunity} is spared`,
  ]
  return { ...card, applied: all.filter((line) => typeof line === 'string') }
}
