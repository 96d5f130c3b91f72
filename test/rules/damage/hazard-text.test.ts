import { describe, expect, it } from "vitest";
import { parseHazard } from "../../../src/rules/damage/hazard-text.ts";

describe("damage written as text", () => {
  it.each([
    "2d6+1 killing energy",
    "  2D6 + 1  Killing, Energy damage",
    "energy killing 2d6+1",
    "2d6+1K (ED)",
    "2d6+1 de daño Mortal energético",
    "2d6+1 mortal energi\u0301a",
  ])("reads %s", (text) => {
    expect(parseHazard(text).weapon).toMatchObject({ dice: "2d6+1", kind: "killing", against: "energy" });
  });

  it("is Normal and physical unless it says otherwise", () => {
    expect(parseHazard("1,5d6").weapon).toMatchObject({ dice: "1½d6", kind: "normal", against: "physical" });
    expect(parseHazard("1 1/2 d6 armor-piercing STUN only").weapon).toMatchObject({
      armorPiercing: 1,
      stunOnly: true,
    });
  });

  it("takes a name, which is also its special effect", () => {
    expect(parseHazard("3d6 # Fire trap #2")).toMatchObject({
      name: "Fire trap #2",
      weapon: { tags: "Fire trap #2" },
    });
    expect(parseHazard("3d6", "Pit").name).toBe("Pit");
  });

  it.each([
    ["", "BS.Dice.Empty"],
    ["killing", "BS.Dice.Empty"],
    ["2d8 killing", "BS.Dice.NotD6"],
    ["2d6 kiling", "BS.Hazard.UnknownWord"],
    ["2d6 killing normal", "BS.Hazard.Contradiction"],
    ["2d6 nnd ap", "BS.Problem.NndPierces"],
  ])("refuses %j", (text, key) => {
    expect(() => parseHazard(text)).toThrow(
      expect.objectContaining({ phrase: expect.objectContaining({ key }) }),
    );
  });
});
