// The 5e SRD's spells, as far as a fight without a map can show them.

/**
 * A spell's level, what it does as an action's line, and the dice or attacks that each higher slot adds. In the line,
 * `DC` and `HIT` are the caster's, `MOD` is its ability modifier, and `AREA` and `SMALL` are how many it catches.
 * A cantrip's `#` is its number of dice. A lasting area deals its damage once, and again for those who fail the save.
 */
export type Spell = readonly [level: number, line: string, perLevel?: string];

const HELD = "DC wis, effect paralyzed (10 turns, skip, exposed, repeat save)";
const CHARMED = "DC wis, effect charmed (10 turns, skip, repeat save)";
const RESTRAINED = "effect restrained (2 turns, disadvantage, exposed)";
const again = (dice: string, ability: string): string =>
  `${dice}, DC ${ability} half, AREA, effect (1 turn, ${dice})`;

export const SPELLS: Readonly<Record<string, Spell>> = {
  "acid splash": [0, "#d6 acid, DC dex, SMALL"],
  "chill touch": [0, "HIT, #d8 necrotic"],
  "eldritch blast": [0, "# attacks, HIT, 1d10 force"],
  "fire bolt": [0, "HIT, #d10 fire"],
  "poison spray": [0, "#d12 poison, DC con"],
  "produce flame": [0, "HIT, #d8 fire"],
  "ray of frost": [0, "HIT, #d8 cold"],
  "sacred flame": [0, "#d8 radiant, DC dex"],
  shillelagh: [0, "HIT, 1d8+MOD magic bludgeoning"],
  "shocking grasp": [0, "HIT, #d8 lightning"],
  "vicious mockery": [0, "#d4 psychic, DC wis, effect (1 turn, disadvantage)"],
  bane: [1, "DC cha, 3 targets, effect (10 turns, -2 to hit)"],
  bless: [1, "on allies, 3 targets, effect (10 turns, +2 to hit)"],
  "burning hands": [1, "3d6 fire, DC dex half, SMALL", "1d6"],
  "charm person": [1, "DC wis, effect charmed (1 turn, skip)"],
  command: [1, "DC wis, effect (1 turn, skip)"],
  "cure wounds": [1, "heal 1d8+MOD", "1d8"],
  entangle: [1, `DC str, SMALL, ${RESTRAINED}`],
  "faerie fire": [1, "DC dex, SMALL, effect (10 turns, exposed)"],
  "guiding bolt": [1, "HIT, 4d6 radiant, effect (1 turn, exposed)", "1d6"],
  "healing word": [1, "bonus, heal 1d4+MOD", "1d4"],
  "hideous laughter": [1, "DC wis, effect incapacitated (10 turns, skip, exposed, repeat save)"],
  "inflict wounds": [1, "HIT, 3d10 necrotic", "1d10"],
  "mage armor": [1, "slot prepared, on self, effect (+3 AC)"],
  "magic missile": [1, "3 attacks, 1d4+1 force", "attack"],
  "ray of sickness": [1, "HIT, 2d8 poison, on hit (DC con, effect poisoned (1 turn, disadvantage))", "1d8"],
  shield: [1, "reaction, on self, effect (2 turns, +5 AC)"],
  "shield of faith": [1, "bonus, on self, effect (+2 AC)"],
  sleep: [1, "DC wis, effect unconscious (1 turn, skip, exposed)"],
  thunderwave: [1, "2d8 thunder, DC con half, SMALL", "1d8"],
  "acid arrow": [2, "HIT, 4d4 acid, effect (1 turn, 2d4 acid)", "1d4"],
  barkskin: [2, "on self, effect (+4 AC)"],
  "blindness/deafness": [2, "DC con, effect blinded (10 turns, disadvantage, exposed, repeat save)"],
  blur: [2, "on self, effect (10 turns, +4 AC)"],
  "enlarge/reduce": [2, "on self, effect (10 turns, +2 damage)"],
  "flaming sphere": [2, "2d6 fire, DC dex half, effect (2 turns, 2d6 fire)", "1d6"],
  "heat metal": [2, "2d8 fire, effect (2 turns, disadvantage, 2d8 fire)", "1d8"],
  "hold person": [2, HELD],
  "mirror image": [2, "on self, effect (3 turns, +4 AC)"],
  moonbeam: [2, "2d10 radiant, DC con half, effect (1 turn, 2d10 radiant)", "1d10"],
  "ray of enfeeblement": [2, "DC con, effect weakened (10 turns, disadvantage, repeat save)"],
  "scorching ray": [2, "3 attacks, HIT, 2d6 fire", "attack"],
  shatter: [2, "3d8 thunder, DC con half, SMALL", "1d8"],
  "spiritual weapon": [2, "bonus, HIT, 1d8+MOD force"],
  suggestion: [2, "DC wis, effect charmed (2 turns, skip)"],
  web: [2, `DC dex, SMALL, ${RESTRAINED}`],
  "bestow curse": [3, "DC wis, effect (10 turns, disadvantage)"],
  "call lightning": [3, "3d10 lightning, DC dex half, SMALL", "1d10"],
  fear: [3, "DC wis, AREA, effect frightened (2 turns, skip, repeat save)"],
  fireball: [3, "8d6 fire, DC dex half, AREA", "1d6"],
  "hypnotic pattern": [3, "DC wis, AREA, effect charmed (2 turns, skip)"],
  "lightning bolt": [3, "8d6 lightning, DC dex half, SMALL", "1d6"],
  "mass healing word": [3, "bonus, heal 1d4+MOD, 6 targets", "1d4"],
  slow: [3, "DC wis, AREA, effect (10 turns, disadvantage, -2 AC, repeat save)"],
  "spirit guardians": [3, again("3d8 radiant", "wis"), "1d8"],
  "stinking cloud": [3, "DC con, AREA, effect poisoned (1 turn, skip)"],
  "vampiric touch": [3, "HIT, 3d6 necrotic, also (heal 1d6, below 99%, on self)", "1d6"],
  banishment: [4, "DC cha, effect (3 turns, skip)"],
  "black tentacles": [4, `3d6 magic bludgeoning, DC dex, SMALL, ${RESTRAINED}`],
  blight: [4, "8d8 necrotic, DC con half", "1d8"],
  confusion: [4, "DC wis, SMALL, effect (10 turns, skip, repeat save)"],
  "greater invisibility": [4, "on self, effect (10 turns, advantage, +4 AC)"],
  "guardian of faith": [4, "20 radiant, DC dex half, AREA"],
  "ice storm": [4, "2d8 magic bludgeoning + 4d6 cold, DC dex half, AREA", "1d8"],
  "phantasmal killer": [4, "DC wis, effect frightened (10 turns, disadvantage, 4d10 psychic, repeat save)"],
  "vitriolic sphere": [4, "10d4 acid, DC dex half, AREA, effect (1 turn, 5d4 acid)", "2d4"],
  "wall of fire": [4, "5d8 fire, DC dex half, SMALL, effect (1 turn, 5d8 fire)", "1d8"],
  cloudkill: [5, again("5d8 poison", "con"), "1d8"],
  "cone of cold": [5, "8d8 cold, DC con half, AREA", "1d8"],
  contagion: [5, "HIT, effect poisoned (3 turns, disadvantage)"],
  "dominate person": [5, CHARMED],
  "flame strike": [5, "4d6 fire + 4d6 radiant, DC dex half, SMALL", "1d6"],
  "hold monster": [5, HELD],
  "insect plague": [5, again("4d10 magic piercing", "con"), "1d10"],
  "mass cure wounds": [5, "heal 3d8+MOD, 6 targets", "1d8"],
  telekinesis: [5, `DC str, ${RESTRAINED}`],
  "blade barrier": [6, "6d10 magic slashing, DC dex half, SMALL"],
  "chain lightning": [6, "10d8 lightning, DC dex half, 4 targets"],
  "circle of death": [6, "8d6 necrotic, DC con half, AREA", "2d6"],
  disintegrate: [6, "10d6+40 force, DC dex", "3d6"],
  "freezing sphere": [6, "10d6 cold, DC con half, AREA", "1d6"],
  harm: [6, "14d6 necrotic, DC con half"],
  heal: [6, "heal 70"],
  sunbeam: [6, "6d8 radiant, DC con half, SMALL, effect blinded (1 turn, disadvantage, exposed)"],
  "delayed blast fireball": [7, "12d6 fire, DC dex half, AREA", "1d6"],
  "finger of death": [7, "7d8+30 necrotic, DC con half"],
  "fire storm": [7, "7d10 fire, DC dex half, AREA"],
  "dominate monster": [8, CHARMED],
  feeblemind: [8, "4d6 psychic, DC int, effect (disadvantage)"],
  "power word stun": [8, "effect stunned (2 turns, skip, exposed), 100% to hit"],
  sunburst: [
    8,
    "12d6 radiant, DC con half, AREA, effect blinded (10 turns, disadvantage, exposed, repeat save)",
  ],
  "meteor swarm": [9, "20d6 fire + 20d6 magic bludgeoning, DC dex half, targets all"],
  "power word kill": [9, "100, targets strongest"],
};

/** Spells whose line is only the nearest that an action can say. A monster's note names those that it uses. */
export const SIMPLIFIED_SPELLS: ReadonlySet<string> = new Set(
  (
    "bane,banishment,barkskin,bestow curse,bless,blur,call lightning,charm person,cloudkill,command,confusion,contagion," +
    "dominate monster,dominate person,enlarge/reduce,fear,feeblemind,flaming sphere,greater invisibility,guardian of faith," +
    "heat metal,hypnotic pattern,insect plague,mirror image,moonbeam,power word kill,power word stun,ray of enfeeblement," +
    "shield,sleep,slow,spirit guardians,spiritual weapon,stinking cloud,suggestion,telekinesis,vampiric touch,wall of fire"
  ).split(","),
);

/** Spells that deal, stop and heal no damage in such a fight. Any spell in neither list is reported as lost. */
export const IDLE_SPELLS: ReadonlySet<string> = new Set(
  (
    "alarm,alter self,animal friendship,animal messenger,animate dead,arcane eye,arcane lock,augury,calm emotions," +
    "clairvoyance,commune,commune with nature,comprehend languages,contact other plane,control water,control weather," +
    "create food and water,create or destroy water,create undead,creation,dancing lights,darkness,darkvision,daylight," +
    "detect evil and good,detect magic,detect poison and disease,detect thoughts,dimension door,disguise self," +
    "dispel evil and good,dispel magic,divination,dream,druidcraft,elementalism,etherealness,expeditious retreat," +
    "feather fall,find familiar,floating disk,fly,fog cloud,freedom of movement,gaseous form,geas,gentle repose," +
    "goodberry,greater restoration,guidance,gust of wind,hallucinatory terrain,heroes' feast,identify,invisibility,jump," +
    "knock,legend lore,lesser restoration,levitate,light,locate animals or plants,locate creature,locate object," +
    "longstrider,mage hand,magic mouth,major image,mending,message,mind blank,minor illusion,misty step,modify memory," +
    "nondetection,pass without trace,passwall,plane shift,prestidigitation,project image,purify food and drink," +
    "raise dead,remove curse,resurrection,sanctuary,scrying,see invisibility,seeming,sending,shapechange,silence,silent image," +
    "spare the dying,speak with animals,speak with dead,speak with plants,spider climb,stone shape,telepathic bond," +
    "teleport,thaumaturgy,tongues,tree stride,true seeing,unseen servant,water breathing,water walk,wind walk,zone of truth"
  ).split(","),
);
