import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator } from "@playwright/test";

/** Fails the test, without stopping it, if a screen has a serious axe violation or is wider than its frame. */
export async function audit(name: string, screen: Locator): Promise<void> {
  await screen.evaluate((element) => element.toggleAttribute("data-audited", true));
  const { violations } = await new AxeBuilder({ page: screen.page() })
    .include("[data-audited]")
    .setLegacyMode()
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect
    .soft(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      name,
    )
    .toEqual([]);

  const spilling = await screen.evaluate((element) => {
    element.toggleAttribute("data-audited", false);
    const edge = element.getBoundingClientRect().right + 1;
    return [...element.querySelectorAll("*")]
      .filter((each) => each.checkVisibility() && each.getBoundingClientRect().right > edge)
      .map((each) => each.cloneNode().outerHTML);
  });
  expect.soft(spilling, `${name} spills over its edge`).toEqual([]);
}
