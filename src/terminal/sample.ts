/** A fight about to begin, as the lines that would set it up. */
export const SAMPLE_FIGHT = [
  'dm: /combat start name:Ambush at the ford',
  'ann: /join name:Bob hp:20 ac:12 initiative:18',
  'cy: /join name:Cleo hp:30 ac:14 initiative:9',
  'dm: /add name:Orc hp:30 ac:13 initiative:15',
  'dm: /add name:Goblin count:2 hp:7 ac:15 initiative:12',
  'dm: /add name:Lurker hp:22 ac:12 initiative:5 hidden:true',
  'dm: /damage 9 slashing to Bob',
  'dm: /apply poisoned on Bob for 3 rounds',
  'dm: /apply burning 1d6 on Orc for 2 rounds',
  'dm: /apply condition:blessed target:Cleo duration:1 minute source:Cleo concentration:true',
];
