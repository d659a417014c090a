// A targeting rule and an effect for battles. `ambush.yaml` uses both:
// ogrefall odds --content battle-rules.mjs --fight ambush.yaml

/** @type {import("ogrefall").ContentModule} */
export default ({ StanceDecorator }) => {
  class Stoneskin extends StanceDecorator {
    fighter() {
      const inner = super.fighter();
      return { ...inner, resist: [...(inner.resist ?? []), "slashing", "piercing", "bludgeoning"] };
    }
  }
  return {
    // The enemy with the lowest number is picked.
    targeting: [{ id: "softest", priority: (fighter) => fighter.armorClass ?? 10 }],
    effects: [{ id: "stoneskin", decorate: (inner) => new Stoneskin(inner) }],
  };
};
