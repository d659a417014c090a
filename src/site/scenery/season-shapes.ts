// Silhouettes as SVG path data. Each stands on (0, 0) and reaches a little below it, into its hill. Solid parts are
// drawn clockwise, so that they may overlap, and holes anticlockwise.

const box = (left: number, top: number, width: number, height: number): string =>
  `M${left} ${-top}h${width}v${height}h${-width}Z`;
const hole = (left: number, top: number, width: number, height: number): string =>
  `M${left} ${-top}v${height}h${width}v${-height}Z`;
const ball = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${-y}a1 1 0 0 1 ${2 * radius} 0a1 1 0 0 1 ${-2 * radius} 0Z`;
const gable = (x: number, base: number, half: number, rise: number): string =>
  `M${x - half} ${-base}l${half} ${-rise}l${half} ${rise}Z`;
const dome = (x: number, base: number, radius: number): string =>
  `M${x - radius} ${-base}a1 1 0 0 1 ${2 * radius} 0Z`;

/** A block of flats. Every third window is shut. */
function flats(left: number, bays: number, floors: number): string {
  const height = floors * 20 + 12;
  let path = box(left, height, bays * 16 + 8, height + 14);
  for (let window = 0; window < bays * floors; window++) {
    const floor = Math.floor(window / bays);
    if ((window + floor * floor) % 3 !== 1)
      path += hole(left + 8 + (window % bays) * 16, height - 9 - floor * 20, 8, 10);
  }
  return path;
}

const wall = (left: number, width: number, height: number): string => box(left, height, width, height + 14);
const spire = (x: number, height: number): string =>
  wall(x - 2.5, 5, height) + box(x - 5, height - 22, 10, 4) + gable(x, height, 3, 22);
const post = (height: number): string => wall(-1.5, 3, height);

export const SEASON_SHAPES = {
  cabin: `${wall(-30, 60, 30)}${gable(0, 28, 42, 34)}${box(14, 62, 8, 22)}${hole(-18, 22, 12, 11)}${hole(6, 22, 12, 11)}`,
  bareTree:
    "M-4 14l2 -52l-20 -22l2 -2l18 16l1 -36h3l1 26l16 -18l2 2l-18 24v12l22 -12l1 3l-23 16l2 43ZM-12 -54l-2 -18h2l3 20Z",

  towers:
    wall(-70, 34, 96) + wall(-30, 40, 150) + box(-11, 182, 2, 34) + wall(16, 30, 70) + wall(50, 36, 118),
  terraces:
    wall(-76, 46, 58) + wall(-34, 30, 104) + gable(-19, 104, 15, 22) + wall(2, 52, 76) + wall(58, 26, 46),
  domes:
    wall(-52, 104, 34) +
    dome(0, 46, 34) +
    wall(-34, 68, 47) +
    dome(-40, 34, 13) +
    dome(40, 34, 13) +
    spire(-64, 104) +
    spire(64, 104),
  watchtower:
    wall(-70, 50, 44) + wall(-16, 32, 104) + box(-21, 108, 42, 9) + gable(0, 108, 18, 44) + wall(20, 56, 56),
  lowFlats: flats(-84, 4, 3) + flats(-6, 3, 5) + gable(22, 112, 32, 18),
  highFlats: flats(-60, 3, 7) + flats(2, 4, 4),
  streetLamp: `${post(84)}${box(-17, 80, 34, 2.5)}${ball(-16, 72, 5.5)}${ball(16, 72, 5.5)}${ball(0, 89, 6)}${wall(-4, 8, 14)}`,
  streetClock: `${post(70)}${ball(0, 80, 12)}${hole(-1, 88, 2, 9)}${hole(1, 81, 6, 2)}${wall(-4, 8, 12)}`,

  blossom:
    wall(-3, 6, 46) +
    ball(0, 68, 24) +
    ball(-23, 54, 17) +
    ball(24, 55, 18) +
    ball(-13, 84, 13) +
    ball(16, 83, 12),
  poplar: `${wall(-2, 4, 24)}M0 -14q-22 -34 0 -104q22 70 0 104Z`,
  windmill: `M-17 14l7 -74h20l7 74Z${dome(0, 60, 11)}M-36 -93l7 -7l65 69l-7 7ZM29 -100l7 7l-65 69l-7 -7Z`,

  sailboat: "M-26 -7h52l-9 9h-36ZM1 -10v-52q20 24 23 52ZM-21 -10l19 -44v44Z",
  island: "M-80 4q24 -22 44 -20q24 -26 52 -10q30 4 60 30Z",
  lighthouse: `M-60 6q30 -20 60 -18q34 0 56 18ZM-11 -8l4 -62h14l4 62Z${box(-11, 73, 22, 4)}${box(-6, 85, 12, 13)}${hole(-3, 82, 6, 7)}${gable(0, 85, 9, 10)}`,
  palm: "M-5 14q0 -60 12 -106h4q-8 50 -8 106ZM9 -92q-28 -10 -46 14q10 -34 46 -14ZM9 -92q34 -22 48 14q-20 -22 -48 -14ZM9 -92q-14 -18 -36 -16q26 -14 36 16ZM9 -92q10 -32 38 -18q-24 0 -38 18ZM9 -92q-18 6 -22 30q-6 -28 22 -30ZM9 -92q26 4 22 32q-6 -22 -22 -32Z",
  parasol: `${post(56)}M-32 -52q32 -34 64 0Z`,
} as const;
