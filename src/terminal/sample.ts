/** A fight about to begin, as the lines that would set it up. */
export const SAMPLE_FIGHT = [
  'dm: /combat start name:Ambush at the ford',
  'ann: /join name:Bob class:paladin 5 abilities:16 10 14 8 10 16 ac:18 attacks:Longsword; Javelin spells:Bless, Cure Wounds, Command initiative:18',
  'cy: /join name:Cleo class:wizard 5 abilities:8 14 14 18 12 10 ac:12 spells:Fire Bolt, Magic Missile, Shield, Hold Person, Fireball initiative:9',
  'dm: /add name:Orc hp:30 ac:13 initiative:15',
  'dm: /add name:Goblin count:2 hp:7 ac:15 initiative:12',
  'dm: /add name:Lurker hp:22 ac:12 initiative:5 hidden:true',
  'dm: /damage 9 slashing to Bob',
  'dm: /apply poisoned on Bob for 3 rounds',
  'dm: /apply burning 1d6 on Orc for 2 rounds',
];

/** What is shown of it: a hit that a late Shield can still turn, and the first card. */
export const SAMPLE_OPENING = ['dm: /attack target:Cleo by:Orc total:16 damage:1d12+3 slashing', 'dm: /next'];

export const SAMPLE_HINTS = [
  'You are the DM. Bob, a paladin, is played by `ann`; Cleo, a wizard, by `cy`. Try:',
  '- `ann: press act`, and then a number: a whole turn with no typing',
  '- `cy: /react use Shield`: it comes late, and the Orc still misses',
  '- `/next`, and on her turn `cy: /cast fireball on goblins`',
].join('\n');
