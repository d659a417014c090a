import { z } from "zod";
import { PLACEMENTS } from "../../games/runner/course.js";

const text = (longest: number): z.ZodString => z.string().trim().min(1, "must not be blank").max(longest);
/** Design tools copy a colour without its sign, and style sheets shorten it. */
function inFull(written: string): string {
  const digits = written.replace("#", "");
  return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

const color = z
  .string()
  .regex(/^#?(?:[0-9a-fA-F]{3}){1,2}$/, "must be a colour such as #5fe3c0")
  .overwrite(inFull);

/** The source of `schemas/brand.schema.json`. */
export const brandSchema = z
  .strictObject({
    $schema: z.string().optional(),
    title: text(60).describe("The name of the site."),
    logo: text(1000).optional().describe("An SVG, PNG, JPEG or WebP file, relative to the brand file."),
    logoBackground: color
      .optional()
      .describe("A plate behind the logo. Without it, a dark logo gets a white one."),
    icon: text(1000)
      .optional()
      .describe("A square PNG of 192 pixels or more, for the tab and the installed app."),
    accent: color.optional().describe("The colour of what a player can act on, shown on a dark page."),
    outfits: z
      .array(
        z.strictObject({
          name: text(40),
          jacket: color,
          trousers: color.optional().describe("The default is the jacket's colour."),
          unlockAt: z.int().min(0).max(1000).optional().describe("Obstacles to clear in one run."),
        }),
      )
      .min(1)
      .max(12)
      .optional()
      .describe("The season's outfits, in place of the stock ones. The first is worn from the start."),
    link: z
      .strictObject(
        {
          label: text(60),
          url: z.url({ protocol: /^https$/, error: "must be an address that starts with https://" }),
        },
        {
          error: (issue) =>
            issue.code === "invalid_type"
              ? 'must be like { "label": "Shop", "url": "https://example.com" }'
              : undefined,
        },
      )
      .optional()
      .describe("Shown at game over."),
    hide: z
      .array(z.enum(["frameRate", "messages"]))
      .optional()
      .describe("Parts of the runner's screen to leave out."),
    powerUps: z
      .array(
        z.strictObject({
          id: text(40),
          label: text(20).describe("Its name in messages. The badge shows its first letter."),
          factor: z.int().min(2).max(1000).describe("What it multiplies the score by."),
          placement: z.enum(PLACEMENTS).optional(),
          weight: z
            .int()
            .min(1)
            .max(1000)
            .optional()
            .describe("How often it appears. The stock ones total 12."),
          color: color.optional(),
        }),
      )
      .max(20)
      .optional()
      .describe("Further multipliers."),
  })
  .meta({ title: "Ogrefall brand" });
