/** Silhouettes as SVG path data. Each stands on (0, 0) and reaches a little below it, into its hill. */

function pagoda(floors: number): string {
  let path = "M-20 14V-12H20V14Z";
  for (let floor = 0; floor < floors; floor++) {
    const y = -12 - floor * 22;
    const half = 34 - floor * 4;
    path += `M${-half} ${y - 7}q${half * 0.5} 2 ${half * 0.65} -9v-8h${half * 0.7}v8q${half * 0.15} 11 ${half * 0.65} 9l-8 8H${8 - half}Z`;
  }
  const top = -12 - floors * 22;
  return `${path}M-20 ${top - 3}q14 0 19 -13v-16h2v16q5 13 19 13l-6 6h-28Z`;
}

function stalk(x: number, height: number, tilt: number): string {
  let path = "";
  for (let y = -14, joint = 0; y < height; y += 26, joint++) {
    const left = x + y * tilt;
    const side = joint % 2 ? 1 : -1;
    path += `M${left} ${-y}l${24.5 * tilt} -24.5h4.5l${-24.5 * tilt} 24.5Z`;
    if (y < height * 0.4) continue;
    for (const droop of [-13, 1]) {
      path += `M${left + 2 + 25 * tilt} ${-y - 25}q${side * 13} ${droop - 7} ${side * 30} ${droop}q${-side * 17} ${2 - droop / 2} ${-side * 30} ${-droop}Z`;
    }
  }
  return path;
}

function pine(height: number): string {
  let path = `M-2.5 14V${-height / 2}h5V14Z`;
  for (let tier = 0; tier < 5; tier++) {
    const y = -14 - (tier * height) / 6;
    const half = 28 - tier * 4.6;
    path += `M${-half} ${y}q${half * 0.7} -10 ${half} ${-height / 3.4}q${half * 0.3} ${height / 3.4 - 10} ${half} ${height / 3.4}Z`;
  }
  return path;
}

const cloudOfLeaves = (x: number, y: number, half: number): string =>
  `M${x - half} ${y}q2 -9 ${half * 0.55} -9q${half * 0.45} -12 ${half * 0.9} 0q${half * 0.55} 0 ${half * 0.55} 9Z`;

export const DUSK_SHAPES = {
  bamboo: stalk(-20, 120, -0.06) + stalk(0, 170, 0.02) + stalk(17, 140, 0.09),
  youngBamboo: stalk(-8, 90, -0.04) + stalk(10, 115, 0.06),
  pagoda: pagoda(4),
  shrine: pagoda(1),
  gate: "M-27 14l2 -72h6l1 72ZM18 14l1 -72h6l2 72ZM-33 -43v-5h66v5ZM-42 -67q42 9 84 0l-4 9q-38 5 -76 0ZM-2 -46v-12h4v12Z",
  pine: pine(110),
  smallPine: pine(70),
  tree: `M-6 14q8 -34 -6 -50l-16 -10l3 -3l17 9q8 -14 4 -34h5q5 16 1 30l22 -14l2 3l-23 18q-3 10 4 51Z${cloudOfLeaves(-28, -44, 24)}${cloudOfLeaves(-2, -70, 30)}${cloudOfLeaves(30, -52, 24)}`,
  lantern: "M-8 14V-4h5v-16h-5v-4h3v-9h-9q10 -3 12 -9v-4h4v4q2 6 12 9h-9v9h3v4h-5v16h5V14Z",
} as const;
