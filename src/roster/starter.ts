/** A small roster to start from. It is `examples/fighters.csv`, for places that cannot read files. */
export const STARTER_CSV = `name,health,damage,armor,attacks,accuracy,targets,tagLine
Knight,120,1d10+8,20,1,75%,,For the realm!
Duelist,80,1d6+4 / 1d8+4,0,1,90%,,Too slow.
Ranger,90,1d8+3,10,2,80%,,Never saw it coming.
Hedge Witch,70,4d6kh3+4,0,1,85%,,Mind the brambles.
Bog Troll,400,2d8+6,10,2,65%,random,Stay for dinner.
`;
