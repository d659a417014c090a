export { gambler, miser, oddsFollower, playQuest, questBot } from "../../bench/quest-players.mjs";
