/**
 * The textbook solution, which the odds are measured against: a floating-point table over both healths, for two
 * fighters with a `health` and a `maxDamage`. Returns the chance that `first`, who strikes first, wins.
 */
export function baselineWin(first, second) {
  const healthA = first.health ?? 100;
  const healthB = second.health ?? 100;
  const maxA = first.maxDamage;
  const maxB = second.maxDamage;
  const faceA = 1 / (maxA + 1);
  const faceB = 1 / (maxB + 1);
  const width = healthB + 1;
  // The first fighter's chance, by both healths, when it is to strike and when the second is.
  const toStrike = new Float64Array((healthA + 1) * width);
  const toBeStruck = new Float64Array((healthA + 1) * width);
  for (let a = 1; a <= healthA; a++) {
    for (let b = 1; b <= healthB; b++) {
      let afterHit = 0;
      for (let hit = 1; hit <= maxA; hit++) afterHit += hit >= b ? 1 : toBeStruck[a * width + b - hit];
      let afterWound = 0;
      for (let hit = 1; hit <= maxB; hit++) afterWound += hit >= a ? 0 : toStrike[(a - hit) * width + b];
      // Two hits of 0 in a row come back to this cell.
      const win = (faceA * (afterHit + faceB * afterWound)) / (1 - faceA * faceB);
      toStrike[a * width + b] = win;
      toBeStruck[a * width + b] = faceB * (afterWound + win);
    }
  }
  return toStrike[healthA * width + healthB];
}
