// The browser half of tools/check-hdc.ts, which names a folder of Hero Designer files.
import { join } from "node:path";
import { readHeroDesigner, statBlock } from "../../src/hero-designer/index.ts";
import { readSample, samplesIn } from "../../tools/hdc/samples.ts";
import { expect, test } from "../support/fixtures.ts";
import { choose, openImporter } from "../support/importing.ts";

const folder = process.env.HDC_FOLDER;
const contents = ({ name, type, system }) => ({ name, type, system });

if (folder) {
  test("every file imports whole, and every tab of its sheet opens", async ({ table }) => {
    test.setTimeout(20 * 60_000);
    const names = samplesIn(folder).filter((name) => /\.hdc$/i.test(name));
    const gm = await table.join("GM", { canvas: false });
    const before = await gm.page.evaluate(() => game.actors.size);
    const importer = await openImporter(gm);
    await choose(importer, ...names.map((name) => join(folder, name)));
    await expect(importer.locator("[data-state=created]")).toHaveCount(names.length, {
      timeout: 10 * 60_000,
    });
    const uuids = await gm.page.evaluate(
      (skip) => game.actors.contents.slice(skip).map(({ uuid }) => uuid),
      before,
    );

    for (const [index, name] of names.entries()) {
      const { actor } = readHeroDesigner(readSample(folder, name));
      const stored = JSON.parse(await gm.withActor(uuids[index], (live) => JSON.stringify(live.toObject())));
      // Cleaning would drop or bend whatever does not fit the models. The notes' headings are translated.
      expect(stored.system, name).toMatchObject({ ...actor.system, notes: expect.any(String) });
      expect(stored.items.map(contents), name).toEqual(actor.items.map(contents));
      expect(statBlock(stored), name).toEqual(statBlock(actor));

      const sheet = await gm.openSheet(uuids[index]);
      await expect(sheet, name).toBeVisible();
      for (const tab of await sheet.getByRole("tab").all()) {
        await tab.dispatchEvent("click");
        await expect(tab, name).toHaveAttribute("aria-selected", "true");
      }
      await gm.withActor(uuids[index], async (live) => void (await live.sheet.close({ animate: false })));
    }
  });
}
