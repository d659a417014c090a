/** The app's darkest and lightest surfaces, which an accent is read against. */
export const SURFACES = { page: "#14102a", panel: "#221b3f" } as const;

/** The colour of obstacles, and of every other silhouette. */
export const INK = SURFACES.page;

/** The least contrast at which text can be read. */
export const READABLE = 4.5;

/** What WCAG asks of a picture against its surroundings. */
export const VISIBLE = 3;

function channelsOf(color: string): number[] {
  return [1, 3, 5].map((from) => Number.parseInt(color.slice(from, from + 2), 16));
}

function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(color).map((value) => {
    const channel = value / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG contrast ratio of two `#rrggbb` colours, from 1 to 21. */
export function contrast(a: string, b: string): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** A colour between two that are written `#rrggbb`. */
export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  const mixed = channelsOf(from).map((value, index) =>
    Math.round(value + ((target[index] ?? 0) - value) * share),
  );
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** `color` with just enough white in it to reach a contrast against a dark colour. */
export function lightenedTo(color: string, dark: string, wanted: number): string {
  for (let percent = 0; ; percent++) {
    const lighter = mix(color, "#ffffff", percent / 100);
    if (percent === 100 || contrast(lighter, dark) >= wanted) return lighter;
  }
}
