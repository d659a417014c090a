import type { Course, Phrase } from "./course.js";

const phrase = (widths: number[], gaps: number[] = []): Phrase => ({ widths, gaps });

/** A gap that the low jump takes in two jumps and the high jump in one. */
const PAIR = 44;

/**
 * Speed and height never change, so the stages narrow the take-off window with wider obstacles and shorter gaps.
 * Recordings name these stages by the id: to change them, add a course with a new id after this one.
 */
export const classicCourse: Course = {
  id: "classic-1",
  lives: 3,
  points: 10,
  obstacleHeight: 30,
  bufferTicks: 8,
  clearStretch: 130,
  powerUpPercent: 45,
  stages: [
    {
      from: 0,
      rests: [131, 148, 163, 186],
      phrases: [phrase([5]), phrase([5, 5], [104]), phrase([5, 5], [121]), phrase([5, 5, 5], [112, 95])],
    },
    {
      from: 6,
      rests: [118, 133, 149, 171],
      phrases: [
        phrase([8, 6], [97]),
        phrase([6, 8, 6], [88, 109]),
        phrase([8, 8, 8], [101, 86]),
        phrase([5, 5], [PAIR + 2]),
        phrase([8]),
      ],
    },
    {
      from: 16,
      rests: [109, 122, 138, 157],
      phrases: [
        phrase([11, 8], [93]),
        phrase([8, 11, 8], [84, 99]),
        phrase([10, 5, 5], [96, PAIR]),
        phrase([5, 5, 11], [PAIR + 2, 103]),
        phrase([8, 8, 8, 11], [82, 82, 95]),
      ],
    },
    {
      from: 38,
      rests: [100, 113, 127, 146],
      phrases: [
        phrase([14, 11], [87]),
        phrase([11, 14, 11], [80, 92]),
        phrase([6, 6, 14], [PAIR, 90]),
        phrase([13, 6, 6], [85, PAIR]),
        phrase([11, 11, 11, 14], [80, 80, 89]),
      ],
    },
    {
      from: 60,
      rests: [93, 104, 119, 135],
      phrases: [
        phrase([17, 14], [83]),
        phrase([14, 16, 17], [79, 88]),
        phrase([7, 7, 7, 7], [PAIR, 86, PAIR]),
        phrase([16, 7, 7], [81, PAIR]),
        phrase([14, 14, 14, 17], [79, 79, 84]),
      ],
    },
    {
      from: 92,
      rests: [87, 96, 108, 123],
      phrases: [
        phrase([19, 17, 19], [79, 85]),
        phrase([17, 19, 17, 19], [78, 78, 83]),
        phrase([8, 8, 19], [PAIR - 1, 82]),
        phrase([19, 8, 8, 8, 8], [80, PAIR - 1, 81, PAIR - 1]),
        phrase([18, 18, 18, 18, 19], [78, 78, 78, 78]),
      ],
    },
  ],
};
