export { gambler, miser, playQuest } from "../../bench/quest-players.mjs";
