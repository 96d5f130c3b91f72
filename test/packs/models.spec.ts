import { readFileSync } from "node:fs";
import { readPack } from "../../sandbox/server/packs.ts";
import { expect, test } from "../support/fixtures.ts";

test("every compendium entry passes through the data models unchanged", async ({ table }) => {
  const { page } = await table.join("GM");
  const figures = ({ name, system, items }) => ({
    name,
    system,
    ...(items && { items: items.map(figures) }),
  });

  for (const pack of JSON.parse(readFileSync("dist/system.json", "utf8")).packs) {
    const sources = await readPack("dist", pack, 13);
    const created = await page.evaluate(
      async ([type, data]) =>
        (await getDocumentClass(type).createDocuments(data)).map((document) => document.toObject()),
      [pack.type, sources],
    );
    expect(created.map(figures), pack.name).toMatchObject(sources.map(figures));
  }
});
