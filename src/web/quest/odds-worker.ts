import { expose } from "comlink";
import { chanceOf } from "../../quest/chance.js";
import type { Question } from "../../quest/prospects.js";

const chancesOf = (questions: readonly Question[]): number[] => questions.map(chanceOf);

export type ChancesOf = typeof chancesOf;

expose(chancesOf);
