import type { RuleCard } from './condition-cards'

const USUAL_DC = 'The DC is 10 + half its Hit Dice + its'
const FROM_HIT_POINTS = 'It follows from hit points'

/** Special attacks and qualities, and the states that follow from hit points. A creature's own entry comes first. */
export const GLOSSARY: Record<string, RuleCard> = {
  'Ability damage': {
    means:
      'Points off a score, which come back at 1 a day, or 2 with bed rest. Con 0 is death; any other score at 0 leaves the victim helpless.',
    applied: ['The lower score, all that follows from it, and the healing'],
  },
  'Ability drain': {
    means: `Points off a score for good: only magic such as Restoration brings them back. ${USUAL_DC} Cha modifier, where there is a save.`,
    applied: ['The lower score, and all that follows from it'],
    left: 'The save, and the 5 temporary hit points that the drainer usually gains.',
  },
  Blindsense: {
    means:
      'Within its range it knows where creatures are without seeing them, but still misses the unseen half the time.',
  },
  Blindsight: {
    means:
      'Within its range it does as well without eyes: darkness, invisibility, blur and displacement do not fool it.',
  },
  'Breath weapon': {
    means: `A standard action that fills a cone or a line, with no attack roll. Most allow Reflex for half. ${USUAL_DC} Con modifier. A dragon then waits 1d4 rounds.`,
    left: 'Who is caught, the dice, and the wait.',
  },
  Constrict: {
    means: 'Each grapple check that it wins also crushes, for the damage in its entry.',
  },
  'Create spawn': {
    means: 'Those whom it kills rise as its kind, under its command. A wight’s victims rise in 1d4 rounds.',
  },
  'Damage reduction': {
    means:
      'So many points come off each blow of a weapon, unless the weapon is of the kind after the slash. Spells and energy pass it by. A blow that is cut to nothing carries no poison or disease.',
    left: 'Whether the weapon overcomes it.',
  },
  Darkvision: { means: 'Within its range it sees with no light at all, though without colour.' },
  Dead: {
    means:
      'At −10 hit points, at Con 0, with as many negative levels as Hit Dice, or slain outright. No cure helps until it is raised.',
    applied: ['It follows from those figures'],
  },
  Disabled: {
    means:
      'At exactly 0 hit points. It has one move or standard action a turn, at half speed, and a strenuous one costs it a hit point.',
    applied: [FROM_HIT_POINTS],
    left: 'The limit on its actions, and the hit point for any effort but a spell.',
  },
  Disease: {
    means:
      'A Fortitude save on contact. After a failure and the incubation, it does its damage, and again each day that a save fails. Two saves in a row cure most diseases.',
    left: 'The saves and the damage. An alarm will remind you.',
  },
  Dying: {
    means:
      'Unconscious, at −1 to −9 hit points. Each round it has a 10% chance to become stable, or else loses a hit point. Any cure, or a Heal check of DC 15, stops that.',
    applied: [FROM_HIT_POINTS],
  },
  'Energy drain': {
    means: `A hit gives negative levels. Each is −1 on attacks, saves, skills, checks and effective level, and −5 hit points. As many as Hit Dice kill. After 24 hours each takes a Fortitude save, or a level is lost for good. ${USUAL_DC} Cha modifier.`,
    applied: ['The penalties, the hit points and death', 'A reminder when the save is due'],
    left: 'Giving the levels, the save, and the 5 temporary hit points that the drainer gains for each.',
  },
  Evasion: {
    means:
      'Where Reflex would halve the damage, a save means none. With improved evasion, even a failure means only half.',
    applied: ['Both kinds, as a spell lands'],
  },
  'Fast healing': {
    means: 'It regains so many hit points as each of its turns starts. It dies as anything else does.',
    applied: ['The healing, on its turn'],
  },
  Ferocity: { means: 'It fights on with no penalty while it is disabled or dying.' },
  'Frightful presence': {
    means: `When it attacks, charges or flies over, those in range with fewer Hit Dice make a Will save. ${USUAL_DC} Cha modifier. Before a dragon, a failure means 4d6 rounds shaken, or panicked at 4 Hit Dice or fewer. One who saves is safe from it for a day.`,
    left: 'The saves, and putting the condition on.',
  },
  Gaze: {
    means:
      'Everyone in range, usually 30 ft, saves as their turn starts, and it can spend an action to make one of them save again. Looking away avoids the save half the time, for a 20% miss chance. Shut eyes always do, for 50%.',
  },
  'Improved grab': {
    means:
      'When the named attack hits, it may start a grapple for free, with no touch attack and no attack of opportunity. Unless its entry says otherwise, the victim must be smaller. Each later check that it wins deals that attack’s damage.',
    left: 'The grapple checks, and putting Grappling on both.',
  },
  'Low-light vision': { means: 'In dim light it sees twice as far as a human does.' },
  Paralysis: {
    means: 'A victim who fails the save, usually Fortitude, is paralyzed for as long as the entry says.',
    left: 'The save, and putting the condition on.',
  },
  Poison: {
    means: `A Fortitude save against the first damage, and a minute later another against the second, however the first went. ${USUAL_DC} Con modifier.`,
    left: 'Both saves, and the damage. An alarm will remind you.',
  },
  Pounce: { means: 'At the end of a charge it makes a full attack, with any rakes.' },
  'Powerful charge': { means: 'On a charge, its attack deals the greater damage in its entry.' },
  Rake: {
    means: 'If it starts its turn grappling, it has two more claw attacks on that foe, without the usual −4.',
  },
  Regeneration: {
    means:
      'Most damage can only knock it out, and so many points of that heal each round. What its entry names, often fire and acid, wounds it for real, and only that can kill it.',
    applied: ['The healing, on its turn', 'Getting up again', 'Fire and acid do not regenerate'],
    left: 'Saying which damage is fire or acid, and any other bane, such as silver.',
  },
  Rend: {
    means:
      'If both claws hit one target in a turn, it tears for extra damage with no further roll. A troll’s is 2d6+9. It is no weapon’s damage roll, so Prayer and the like change the claws alone.',
    left: 'What a change of Strength does to it.',
  },
  'Resistance to energy': {
    means: 'So many points come off damage of that kind, whether it is magical or not.',
    applied: ['It comes off any damage whose kind is given'],
  },
  Scent: {
    means:
      'It smells creatures within 30 ft: 60 if they are upwind, and 15 if downwind. A move action gives the direction, and within 5 ft it knows the square.',
  },
  'Sneak attack': {
    means:
      'Extra dice against a target that is flanked or has lost its Dex bonus, from within 30 ft. It fails against concealment, and against whatever is immune to critical hits.',
  },
  'Spell resistance': {
    means:
      'A spell that allows it has no effect on the creature, unless d20 + caster level reaches the figure. Any save comes after.',
    applied: ['The check, as a d20 spell lands'],
  },
  Stable: {
    means:
      'Below 0 hit points and unconscious, but losing no more. Each hour it has a 10% chance to wake, disabled.',
    applied: ['The bleeding stops, until it is hurt again'],
    left: 'The hourly roll. Untended, it loses a hit point each time that it fails.',
  },
  Staggered: {
    means:
      'Its nonlethal damage equals its hit points. It has one move or standard action a turn, and any more damage knocks it out.',
    applied: [FROM_HIT_POINTS],
    left: 'The limit on its actions.',
  },
  Stench: {
    means:
      'The living who come near make a Fortitude save, or are sickened. One who saves is safe from that creature for a day.',
  },
  'Swallow whole': {
    means:
      'If it starts its turn with a smaller foe in its mouth, a grapple check swallows them. They are hurt each round, and can cut their way out with a light blade or point, or grapple back up to the mouth.',
  },
  Trample: {
    means: `In a full round it runs over smaller creatures, up to twice its speed. Each either takes an attack of opportunity at −4, or tries Reflex for half. ${USUAL_DC} Str modifier.`,
  },
  Tremorsense: { means: 'Within its range it knows where anything is that moves on the same ground.' },
  Trip: {
    means:
      'When the named attack hits, it may try to trip for free, with no touch attack. If it fails, it cannot be tripped in return.',
  },
  'Turn resistance': { means: 'It counts as having so many more Hit Dice against turning and rebuking.' },
  Vulnerability: {
    means: 'It takes half as much again from that kind of energy, whether it saves or not.',
    applied: ['It is added to any damage whose kind is given'],
  },
}
