// The pages of /help that are written, not generated.

export const OVERVIEW = [
  'I keep track of a fight for as long as it takes: turns, hit points, conditions and dying.',
  '',
  '**DM:** `/combat start`, `/add` the monsters, then `/next`.',
  '**Player:** `/join`, and press **End turn** when you are done.',
  '**Anyone at the table:** `/attack Orc` · `/damage 7 fire to Orc` · `/apply burning 1d6` · `/heal 2d4+2 to Bob`',
  '**Lost?** `/status`. **A slip?** `/undo`.',
  '',
  'Also try `/help` with a command, a condition, `track`, `tokens`, `durations` or `dice`.',
];

export const GUIDES: { name: string; title: string; lines: string[] }[] = [
  {
    name: 'dm',
    title: 'Running a fight',
    lines: [
      '1. `/combat start` opens a fight in this channel or thread, with you as its DM.',
      '2. Players `/join`. You `/add name:Goblin count:3 hp:7 ac:15`. They never see those numbers, nor a monster added with `hidden`.',
      '3. `/next` begins round 1, and passes any turn after that.',
      '4. `/attack` and `/cast` roll for whoever is up. `/damage`, `/heal`, `/apply` and `/clear` record a result, as do the buttons on the card.',
      '5. **DM view** on the card, or `/status`, shows you what the players cannot see.',
      '6. `/undo` takes back anything, and `/edit` corrects it.',
      '7. `/endcombat` sums up. The party stays, to `/rest` and to fight again.',
    ],
  },
  {
    name: 'player',
    title: 'Playing',
    lines: [
      '1. `/join name:Bob hp:20 ac:12 bonus:2`. Next time the name is enough.',
      '2. You are pinged when you are up. The card says what is on you and what it does.',
      '3. `/attack`, `/cast`, `/check` and `/save` roll with every condition applied. Rolled real dice? Add `roll`.',
      '`/damage 7 to Orc`, `/apply burning 1d6` and `/heal 2d4+2 to me` record a result. `/aid` and the buttons on the card end conditions.',
      '4. Press **End turn**, or use `/next`.',
      '',
      '`/status target:me` shows you in full. `/undo` takes back your latest command, if it rolled no dice.',
    ],
  },
  {
    name: 'dying',
    title: 'Dying',
    lines: [
      'At 0 HP a character is **Downed**, and gains a stack of **Wounded** (two from a critical hit). Before that, every two old stacks become a failed death save, as does each stack of **Doomed**.',
      '',
      'Each turn that begins with you dying, you owe a death save, DC 10 at first:',
      '- **20:** a success, one Wounded less, DC −2',
      '- **DC or more:** a success',
      '- **Less:** a failure, one Wounded more',
      '- **1:** a failure, two Wounded more, DC +2',
      '',
      'Three successes make you stable. Three failures kill, and damage at 0 HP is one (two if critical). Healing gets you up, and turns every two failures into a stack of Wounded.',
      'Before each save you may crawl, brace or shout with `/desperate`: three are free, then each costs a failure.',
      'When combat ends, every two Wounded become a level of exhaustion.',
    ],
  },
  {
    name: 'track',
    title: 'The condition track',
    lines: [
      'Each creature stands between −5 and +5, and adds that to attacks, checks and initiative, but not to saves.',
      '',
      "A newly gained condition's strength is compared with that place, by size:",
      '- **Stronger:** go to its strength',
      '- **Weaker:** stay',
      '- **Equal, same way:** one step further',
      '- **Equal, opposite:** back to 0',
      '',
      'Losing a condition does not move the track. At −5, a lethal condition drops you to 0 HP.',
    ],
  },
  {
    name: 'tokens',
    title: 'Tokens',
    lines: [
      "Tokens stack, and last until the end of their bearer's next turn. Another creature's Help lifts all of one kind.",
      '- **A hit by 5 or more:** Staggered or Pained with Strength; Disarmed or Hobbled with other weapons; Pained with a spell',
      '- **A save against spell damage, failed by 5:** Pained',
      '- **By 10, or a critical hit:** a Bleeding Token too, which stays until Medicine or magical healing',
      '- **`/influence`:** Confused, Distracted or Intimidated',
    ],
  },
  {
    name: 'durations',
    title: 'Durations',
    lines: [
      '- `3 rounds`, `1 minute`, `1d4 rounds`: ends when the order has come back that often to the turn in which it began. Three rounds of burning is three ticks.',
      "- `end of next turn`, `start of next turn`: the bearer's turn that has not yet begun.",
      "- `end of source's next turn`, `start of Bob's next turn`: someone else's.",
      '- Left out: until `/clear`, unless the condition has a length of its own.',
      '',
      'Add `save:will 14` for a save at the end of each turn, or `concentration:true` to tie it to its source.',
    ],
  },
  {
    name: 'dice',
    title: 'Dice',
    lines: [
      '- `d20`, `2d6 + 3`, `1d8 + 1d6 - 1`, `d%`, `2d4*10`',
      '- `4d6kh3` keeps the highest three, `2d20kl1` the lowest, and `4d6dl1` drops the lowest',
      '- Damage takes types: `2d6 + 3 slashing + 1d6 fire`',
      '- `/roll d20+5 adv # Stealth`',
    ],
  },
];
